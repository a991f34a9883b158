# Bash completion for solve. Source this file from ~/.bashrc.
# Flags, formats and puzzles come from solve itself, so they are always the current ones.

_solve() {
  local solve=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command='' words='' word
  case ${COMP_WORDS[1]} in
    list | show | check | sweep | graph) ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]} ;;
  esac
  case $previous:$current in
    --landing:*) words='all-ashore may-stay-aboard' ;;
    --minimize:*) words='crossings time' ;;
    --capacity:*) words=min ;;
    --format:*) words=$("$solve" ${command:+"$command"} --help | tr -d '\n' | sed 's/.*One of:\([^.]*\).*/\1/; s/,/ /g') ;;
    *:-*) words=$("$solve" ${command:+"$command"} --help | sed -n 's/^  [-A-Za-z, ]\{4\}\(--[a-z-]*\).*/\1/p') ;;
    *)
      words=$("$solve" list | cut -d ' ' -f 1)
      ((COMP_CWORD == 1)) && words="$words list show check sweep graph"
      ;;
  esac 2>/dev/null
  COMPREPLY=()
  for word in $words; do
    [[ $word == "$current"* ]] && COMPREPLY+=("$word")
  done
  return 0
}

complete -o default -F _solve solve

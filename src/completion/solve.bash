# Bash completion for solve. Source this file from ~/.bashrc.
# Commands, flags, values and puzzles come from solve itself, so they are always the current ones.

_solve() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    COMPREPLY+=("$word")
  done < <("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}

complete -o default -F _solve solve

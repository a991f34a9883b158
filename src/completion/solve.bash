# Bash completion for solve. Source this file from ~/.bashrc.
# Commands, flags, values and puzzles come from solve itself, so they are always the current ones.
# It exits with 0 if the word may also be a file.

_solve() {
  local words=() i offers offer
  # Bash splits "--format=j" into three words, which are joined again here.
  for ((i = 1; i <= COMP_CWORD; i++)); do
    if ((i > 1)) && [[ ${COMP_WORDS[i]} == = || ${COMP_WORDS[i - 1]} == = ]]; then
      words[${#words[@]} - 1]+=${COMP_WORDS[i]}
    else
      words+=("${COMP_WORDS[i]}")
    fi
  done
  # The command is as it was typed, so eval must expand its ~, variables and quotes.
  if offers=$(eval "${COMP_WORDS[0]}" '--complete "${words[@]}"' 2>/dev/null) && [[ $offers ]]; then
    # Bash offers files by itself only if there is nothing else to offer.
    compopt -o filenames 2>/dev/null
    offers+=$'\n'$(compgen -f -- "${COMP_WORDS[COMP_CWORD]}")
  fi
  COMPREPLY=()
  while IFS= read -r offer; do
    [[ -z $offer ]] || COMPREPLY+=("$offer")
  done <<<"$offers"
}

complete -o default -F _solve solve

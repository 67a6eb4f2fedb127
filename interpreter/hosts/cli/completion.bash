# Bash completion for inkey, which itself says what may come next.

_inkey() {
    local program=$1 word=$2 choices choice
    read -ra choices < <("$program" shell-completions -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    mapfile -t COMPREPLY < <(
        for choice in "${choices[@]}"; do
            case $choice in
            \*.*) compgen -f -- "$word" | grep -i "\\${choice#\*}$" ;;
            "$word"*) echo "$choice" ;;
            esac
        done
        [[ ${choices[*]} != *\** ]] || compgen -d -- "$word"
    )
}

complete -o default -o filenames -F _inkey inkey

# The program of inline.sh. In awk, the parameters after the gap are local variables.

function remove_spaces(line) {
    gsub(/[ \t]/, "", line)
    return line
}

# Reads the lines of a conditional block in the file at `path`, up to and including its #endif.
function skip_block(path,    line) {
    while ((getline line <path) > 0) {
        line = remove_spaces(line)
        if (line ~ /^#endif/) return
        if (line ~ /^#if/) skip_block(path)
    }
}

# Returns the path of the file that an #include line in the file at `path` names.
function resolve_include(path, line,    parts) {
    split(line, parts, "\"")
    sub("[^/]*$", "", path)
    return path parts[2]
}

# Returns 0 if there is no file at `path`.
function print_file(path,    status, line, directive) {
    while ((status = (getline line <path)) > 0) {
        sub("^\357\273\277", "", line)
        directive = remove_spaces(line)
        if (directive ~ /^#ifndefEIGHT_NO_MAIN/) {
            skip_block(path)
        } else if (directive ~ /^#include"/) {
            if (!print_file(resolve_include(path, line))) print line
        } else if (directive !~ /^#defineEIGHT_NO_MAIN/) {
            print line
        }
    }
    close(path)
    return status == 0
}

BEGIN { print_file(ARGV[1]) }

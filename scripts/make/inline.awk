# The program of inline.sh. By awk's convention, extra spaces in a parameter list precede the
# local variables.
#
# `depth` counts the enclosing #if blocks, and inlined_depth[path] is its value where the file at
# `path` was inlined.

function remove_spaces(line) {
    gsub(/[ \t\r]/, "", line)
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

# Removes each ./ and NAME/../, so that a file has one path.
function normalize_path(path,    parts, part_count, kept, kept_count, i) {
    part_count = split(path, parts, "/+")
    for (i = 1; i <= part_count; ++i) {
        if (parts[i] == ".." && kept_count > 0 && kept[kept_count] != "..") --kept_count
        else if (parts[i] != ".") kept[++kept_count] = parts[i]
    }
    path = kept[1]
    for (i = 2; i <= kept_count; ++i) path = path "/" kept[i]
    return path
}

# Returns the path of the file that an #include line in the file at `path` names.
function resolve_include(path, line,    parts) {
    split(line, parts, "\"")
    sub("[^/]*$", "", path)
    return normalize_path(parts[2] ~ /^\// ? parts[2] : path parts[2])
}

# The compiler may skip a branch such as #ifdef LOCAL, so a later #include of its files is inlined
# again. It never skips an include guard's first copy.
function end_branch(    path) {
    for (path in inlined_depth) {
        if (inlined_depth[path] < depth) continue
        if (is_guard[depth]) inlined_depth[path] = depth - 1
        else delete inlined_depth[path]
    }
}

# Takes a block for an include guard if it starts with an #ifndef and a #define.
function track_blocks(directive) {
    if (directive ~ /^#if/) is_guard[++depth] = 0
    if (directive ~ /^#define/ && follows_ifndef) is_guard[depth] = 1
    if (directive ~ /^#(el|endif)/) end_branch()
    if (directive ~ /^#endif/) --depth
    follows_ifndef = directive ~ /^#(ifndef|if!defined)/
}

# Returns 0 if there is no file at `path`.
function print_file_once(path,    status, line, directive) {
    if (path in inlined_depth) return 1
    inlined_depth[path] = depth
    while ((status = (getline line <path)) > 0) {
        sub("^\357\273\277", "", line)
        directive = remove_spaces(line)
        if (directive ~ /^#defineEIGHT_NO_MAIN/) {
            omits_main = 1
        } else if (directive ~ /^#ifndefEIGHT_NO_MAIN/ && omits_main) {
            skip_block(path)
        } else if (directive ~ /^#include"/) {
            if (!print_file_once(resolve_include(path, line))) print line
        } else if (directive !~ /^#pragmaonce/) {
            if (directive ~ /^#/) track_blocks(directive)
            print line
        }
    }
    close(path)
    if (status < 0) delete inlined_depth[path]
    return status == 0
}

BEGIN {
    depth = 0
    print_file_once(normalize_path(ARGV[1]))
}

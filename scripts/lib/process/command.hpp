// A program and its arguments, or a shell command.
#pragma once
#include <string>
#include <vector>

#include "../text.hpp"

struct Command {
	std::vector<std::string> arguments;
	bool is_shell = false;
};

inline Command make_shell_command(const std::string& text) {
	return {.arguments = {"sh", "-c", text}, .is_shell = true};
}

// `text` is the path of a file, or else a shell command.
inline Command parse_command(const std::string& text) {
	if (!is_file(text)) return make_shell_command(text);
	return {.arguments = {text.contains('/') ? text : "./" + text}};
}

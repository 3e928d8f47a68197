#pragma once

#include <string>

// The standard streams, which Windows treats differently for a program that has a window.
namespace isosweep::desktop {

// Makes them carry bytes unchanged, and a terminal show those as UTF-8.
void use_plain_streams();

// For a program with a window. The text goes to the stream or the terminal that it was started with, or, on a system
// that keeps no log of such output, into a message box.
void show_output(const std::string& text);
void show_failure(const std::string& text);

}  // namespace isosweep::desktop

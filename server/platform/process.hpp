#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace isosweep::server_platform {

// Makes new files private, turns a broken pipe or a file size limit into an error from the write that met it, lets
// the standard streams carry any bytes, and allows as many open files as the system will.
void prepare_process();

// The signals that ask a server to stop.
std::vector<int> stop_signals();

// The calling thread gives way to the others from now on. Failure is ignored.
void lower_thread_priority();

// Hands memory that has been freed back to the system.
void return_free_memory();

std::uint64_t resident_bytes();

// The folder of the running program; empty if that is unknown.
std::filesystem::path program_folder();

// Who this process runs as, for messages.
std::string user_name();

// The names of the environment's variables.
std::vector<std::string> variable_names();

bool in_container();

bool output_is_terminal();

}  // namespace isosweep::server_platform

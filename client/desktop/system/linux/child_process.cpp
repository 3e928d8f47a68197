#include "client/desktop/system/child_process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "client/desktop/system/linux/descriptor.hpp"

namespace isosweep::desktop {
namespace {

std::vector<std::string> environment_without(const std::vector<std::string>& hidden) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (std::find(hidden.begin(), hidden.end(), text.substr(0, text.find('='))) == hidden.end())
      entries.emplace_back(text);
  }
  return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1, nullptr);
  std::transform(strings.begin(), strings.end(), pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

// Runs between fork and exec, where other threads may hold locks: system calls only.
[[noreturn]] void become_child(pid_t parent, int output, int errors, char** arguments, char** environment) {
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() == parent && dup2(output, STDOUT_FILENO) >= 0 && dup2(errors, STDERR_FILENO) >= 0) {
    closefrom(STDERR_FILENO + 1);
    execve(arguments[0], arguments, environment);
  }
  _exit(127);
}

}  // namespace

struct ChildProcess::Handles {
  explicit Handles(int reading_end) : output(reading_end) {}

  Descriptor output;
  pid_t pid = 0;  // 0 once it has been reaped
};

ChildProcess::ChildProcess(const Command& command) {
  checked(access(command.program.c_str(), X_OK));
  std::vector<std::string> arguments = command.arguments;
  arguments.insert(arguments.begin(), command.program.string());
  std::vector<std::string> environment = environment_without(command.hidden_variables);
  auto argument_list = null_terminated(arguments);
  auto environment_list = null_terminated(environment);

  const Descriptor errors(open(command.error_log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0600));
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC));
  const Descriptor writing_end(ends[1]);
  handles_ = std::make_unique<Handles>(ends[0]);
  checked(fcntl(ends[0], F_SETFL, O_NONBLOCK));

  const pid_t parent = getpid();
  handles_->pid = checked(fork());
  if (handles_->pid == 0)
    become_child(parent, writing_end.get(), errors.get(), argument_list.data(), environment_list.data());
}

ChildProcess::~ChildProcess() {
  using namespace std::chrono_literals;
  if (!running()) return;
  kill(handles_->pid, SIGTERM);
  const auto deadline = std::chrono::steady_clock::now() + 12s;
  while (running() && std::chrono::steady_clock::now() < deadline) std::this_thread::sleep_for(5ms);
  if (!running()) return;
  kill(handles_->pid, SIGKILL);
  waitpid(handles_->pid, nullptr, 0);
}

std::string ChildProcess::read_output() {
  std::array<char, 4096> buffer{};
  const auto count = read(handles_->output.get(), buffer.data(), buffer.size());
  return {buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

bool ChildProcess::running() {
  if (handles_->pid != 0 && waitpid(handles_->pid, nullptr, WNOHANG) != 0) handles_->pid = 0;
  return handles_->pid != 0;
}

}  // namespace isosweep::desktop

#include "client/desktop/system/child_process.hpp"

#include <algorithm>
#include <array>

#include "client/desktop/system/windows/wide_text.hpp"
#include "common/win32/handle.hpp"

namespace isosweep::desktop {
namespace {

// As the C runtime reads it back: backslashes count double only before a quotation mark.
std::wstring quoted_argument(std::wstring_view argument) {
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t unit : argument) {
    if (unit == L'"') text.append(backslashes + 1, L'\\');
    backslashes = unit == L'\\' ? backslashes + 1 : 0;
    text += unit;
  }
  return text.append(backslashes, L'\\') + L'"';
}

std::wstring environment_without(const std::vector<std::string>& hidden) {
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> all(GetEnvironmentStringsW(),
                                                                         FreeEnvironmentStringsW);
  std::wstring block;
  for (const wchar_t* entry = all.get(); *entry != L'\0'; entry += wcslen(entry) + 1) {
    const auto names_it = [entry](const std::string& name) {
      const std::wstring start = widened(name) + L'=';
      return _wcsnicmp(entry, start.c_str(), start.size()) == 0;
    };
    if (std::none_of(hidden.begin(), hidden.end(), names_it)) block.append(entry, wcslen(entry) + 1);
  }
  return block + L'\0';
}

// The system ends what is in it when this process ends, however that comes about.
Handle create_job() {
  Handle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  checked(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
  return job;
}

// Puts the child in the job from its first moment, and lets it inherit its two streams and nothing else.
class StartAttributes {
 public:
  StartAttributes(HANDLE job, HANDLE output, HANDLE errors) : job_(job), streams_{output, errors} {
    constexpr DWORD_PTR job_list = 0x2000D;  // PROC_THREAD_ATTRIBUTE_JOB_LIST, which MinGW 10 lacks
    for (const HANDLE stream : streams_)
      checked(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    list_.resize(size);
    checked(InitializeProcThreadAttributeList(get(), 2, 0, &size));
    checked(UpdateProcThreadAttribute(get(), 0, job_list, &job_, sizeof job_, nullptr, nullptr));
    checked(UpdateProcThreadAttribute(get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams_.data(), sizeof streams_,
                                      nullptr, nullptr));
  }
  ~StartAttributes() { DeleteProcThreadAttributeList(get()); }
  StartAttributes(const StartAttributes&) = delete;
  StartAttributes& operator=(const StartAttributes&) = delete;

  LPPROC_THREAD_ATTRIBUTE_LIST get() { return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list_.data()); }

 private:
  HANDLE job_;
  std::array<HANDLE, 2> streams_;
  std::vector<std::byte> list_;
};

// Windows cannot send SIGTERM. In its place the server waits for an event of this name.
bool ask_to_stop(HANDLE process) {
  const std::string name = "Local\\isosweep-stop-" + std::to_string(GetProcessId(process));
  const Handle event(OpenEventA(EVENT_MODIFY_STATE, FALSE, name.c_str()));
  return event && SetEvent(event.get());
}

}  // namespace

struct ChildProcess::Handles {
  Handle job = create_job();
  Handle output;
  Handle process;
};

ChildProcess::ChildProcess(const Command& command) : handles_(std::make_unique<Handles>()) {
  std::wstring line = quoted_argument(command.program.native());
  for (const std::string& argument : command.arguments) line += L' ' + quoted_argument(widened(argument));
  std::wstring environment = environment_without(command.hidden_variables);

  const Handle errors = owned(CreateFileW(command.error_log.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                          nullptr, CREATE_ALWAYS, 0, nullptr));
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  checked(CreatePipe(&reading, &writing, nullptr, 0));
  handles_->output.reset(reading);
  const Handle writing_end(writing);

  StartAttributes attributes(handles_->job.get(), writing, errors.get());
  STARTUPINFOEXW start{};
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdOutput = writing;
  start.StartupInfo.hStdError = errors.get();
  start.lpAttributeList = attributes.get();
  PROCESS_INFORMATION started{};
  checked(CreateProcessW(command.program.c_str(), line.data(), nullptr, nullptr, TRUE,
                         DETACHED_PROCESS | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                         environment.data(), nullptr, &start.StartupInfo, &started));
  CloseHandle(started.hThread);
  handles_->process.reset(started.hProcess);
}

ChildProcess::~ChildProcess() {
  constexpr DWORD patience_ms = 12'000;
  const HANDLE process = handles_->process.get();
  if (ask_to_stop(process) && WaitForSingleObject(process, patience_ms) == WAIT_OBJECT_0) return;
  TerminateProcess(process, 1);
  WaitForSingleObject(process, patience_ms);
}

std::string ChildProcess::read_output() {
  DWORD size = 0;
  if (!PeekNamedPipe(handles_->output.get(), nullptr, 0, nullptr, &size, nullptr) || size == 0) return {};
  std::string text(size, '\0');
  text.resize(ReadFile(handles_->output.get(), text.data(), size, &size, nullptr) ? size : 0);
  return text;
}

bool ChildProcess::running() { return WaitForSingleObject(handles_->process.get(), 0) == WAIT_TIMEOUT; }

}  // namespace isosweep::desktop

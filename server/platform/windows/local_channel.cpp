#include "server/platform/local_channel.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "common/win32/handle.hpp"
#include "server/platform/windows/privacy.hpp"

// A named pipe. All users share one set of pipe names, so its name is random, and stands in the file admin.pipe for as
// long as the listener lives. A pipe cannot be half closed, so an empty message marks the end of the writing.
namespace isosweep::server_platform {
namespace {

constexpr const char* pipe_name_file = "admin.pipe";
constexpr const char* pipe_name_prefix = R"(\\.\pipe\isosweep-admin-)";
constexpr DWORD pipe_name_letters = 26;
constexpr DWORD pipe_buffer_bytes = 64 * 1024;

// Runs one pipe operation at a time, to its end or until another thread cancels it.
class PipeWaiter {
 public:
  struct Outcome {
    DWORD error = ERROR_SUCCESS;
    DWORD bytes = 0;
  };

  template <typename Start>
  Outcome run(HANDLE pipe, const Start& start) {
    if (WaitForSingleObject(cancelled_.get(), 0) == WAIT_OBJECT_0) return {ERROR_OPERATION_ABORTED};
    OVERLAPPED operation{};
    operation.hEvent = done_.get();
    const DWORD error = start(&operation) ? ERROR_SUCCESS : GetLastError();
    if (error == ERROR_IO_PENDING) {
      const std::array<HANDLE, 2> events{done_.get(), cancelled_.get()};
      if (WaitForMultipleObjects(2, events.data(), FALSE, INFINITE) != WAIT_OBJECT_0) CancelIoEx(pipe, &operation);
    } else if (error != ERROR_SUCCESS && error != ERROR_MORE_DATA) {
      return {error};
    }
    Outcome outcome;
    if (!GetOverlappedResult(pipe, &operation, &outcome.bytes, TRUE)) outcome.error = GetLastError();
    return outcome;
  }

  // Also whatever is run later.
  void cancel() { SetEvent(cancelled_.get()); }

 private:
  Handle done_ = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  Handle cancelled_ = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
};

class PipeStream final : public LocalStream {
 public:
  explicit PipeStream(Handle pipe) : pipe_(std::move(pipe)) {}

  std::size_t read(std::span<char> buffer) override {
    if (ended_) return 0;
    const auto size = static_cast<DWORD>(std::min<std::size_t>(buffer.size(), pipe_buffer_bytes));
    const auto [error, bytes] = waiter_.run(pipe_.get(), [&](OVERLAPPED* operation) {
      return ReadFile(pipe_.get(), buffer.data(), size, nullptr, operation);
    });
    const bool over = error == ERROR_BROKEN_PIPE || error == ERROR_OPERATION_ABORTED;
    if (!over && error != ERROR_SUCCESS && error != ERROR_MORE_DATA) throw_windows_error(error);
    ended_ = bytes == 0;
    return bytes;
  }

  void write(std::string_view bytes) override {
    while (!bytes.empty()) {
      const auto [error, written] = send(bytes.substr(0, pipe_buffer_bytes));
      if (error != ERROR_SUCCESS) throw_windows_error(error);
      bytes.remove_prefix(written);
    }
  }

  void finish_writing() override { send(""); }
  void abort() override { waiter_.cancel(); }

 private:
  PipeWaiter::Outcome send(std::string_view message) {
    return waiter_.run(pipe_.get(), [&](OVERLAPPED* operation) {
      return WriteFile(pipe_.get(), message.data(), static_cast<DWORD>(message.size()), nullptr, operation);
    });
  }

  Handle pipe_;
  PipeWaiter waiter_;
  bool ended_ = false;
};

class PipeListener final : public LocalListener {
 public:
  explicit PipeListener(const std::filesystem::path& folder)
      : next_(create_instance(FILE_FLAG_FIRST_PIPE_INSTANCE)),
        name_file_(owned(CreateFileW((folder / pipe_name_file).c_str(), GENERIC_WRITE, FILE_SHARE_READ, access_.get(),
                                     CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr))) {
    DWORD written = 0;
    checked(WriteFile(name_file_.get(), letters_.data(), pipe_name_letters, &written, nullptr));
  }

  std::unique_ptr<LocalStream> accept() override {
    const DWORD error =
        waiter_.run(next_.get(), [&](OVERLAPPED* operation) { return ConnectNamedPipe(next_.get(), operation); }).error;
    if (error == ERROR_OPERATION_ABORTED) return nullptr;
    // These two mean that the other end came before the wait began, and in the second case has left again.
    if (error != ERROR_SUCCESS && error != ERROR_PIPE_CONNECTED && error != ERROR_NO_DATA) throw_windows_error(error);
    return std::make_unique<PipeStream>(std::exchange(next_, create_instance()));
  }

  void close() override { waiter_.cancel(); }

 private:
  Handle create_instance(DWORD flags = 0) {
    return owned(CreateNamedPipeA((pipe_name_prefix + letters_).c_str(),
                                  PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | flags,
                                  PIPE_TYPE_MESSAGE | PIPE_READMODE_MESSAGE | PIPE_REJECT_REMOTE_CLIENTS,
                                  PIPE_UNLIMITED_INSTANCES, pipe_buffer_bytes, pipe_buffer_bytes, 0, access_.get()));
  }

  PrivateAccess access_;
  std::string letters_ = random_letters(pipe_name_letters);
  Handle next_;
  Handle name_file_;
  PipeWaiter waiter_;
};

std::string read_pipe_name(const std::filesystem::path& folder) {
  const Handle file = owned(CreateFileW((folder / pipe_name_file).c_str(), GENERIC_READ, share_everything, nullptr,
                                        OPEN_EXISTING, 0, nullptr));
  std::string letters(pipe_name_letters, '\0');
  DWORD size = 0;
  checked(ReadFile(file.get(), letters.data(), pipe_name_letters, &size, nullptr));
  if (size != pipe_name_letters || letters.find_first_of("./\\") != letters.npos) throw_windows_error(ERROR_BAD_PIPE);
  return pipe_name_prefix + letters;
}

}  // namespace

std::unique_ptr<LocalListener> listen_locally(const std::filesystem::path& folder) {
  return std::make_unique<PipeListener>(folder);
}

std::unique_ptr<LocalStream> connect_locally(const std::filesystem::path& folder) {
  const std::string name = read_pipe_name(folder);
  for (;;) {
    // The listener may learn who this is, but not act as them.
    const HANDLE opened = CreateFileA(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION, nullptr);
    if (opened == INVALID_HANDLE_VALUE && GetLastError() == ERROR_PIPE_BUSY) {
      WaitNamedPipeA(name.c_str(), 1000);
      continue;
    }
    Handle pipe = owned(opened);
    DWORD mode = PIPE_READMODE_MESSAGE;
    checked(SetNamedPipeHandleState(pipe.get(), &mode, nullptr, nullptr));
    return std::make_unique<PipeStream>(std::move(pipe));
  }
}

}  // namespace isosweep::server_platform

#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

// Byte streams between processes on this machine, found through a folder, and open only to the listener's user and the
// administrator. Calls block, and failures are thrown as std::system_error.
namespace isosweep::server_platform {

class LocalStream {
 public:
  virtual ~LocalStream() = default;

  // At least one byte, or 0 once the other end has finished writing.
  virtual std::size_t read(std::span<char> buffer) = 0;
  virtual void write(std::string_view bytes) = 0;
  virtual void finish_writing() = 0;
  // From any thread: ends the read or write under way, and all later ones.
  virtual void abort() = 0;
};

class LocalListener {
 public:
  virtual ~LocalListener() = default;

  // Null once it is closed.
  virtual std::unique_ptr<LocalStream> accept() = 0;
  // From any thread.
  virtual void close() = 0;
};

// The caller holds the folder's lock, so whatever an earlier listener left there is replaced.
std::unique_ptr<LocalListener> listen_locally(const std::filesystem::path& folder);

std::unique_ptr<LocalStream> connect_locally(const std::filesystem::path& folder);

}  // namespace isosweep::server_platform

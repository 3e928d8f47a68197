#include "server/net/admin_client.hpp"

#include <fstream>

#include "common/text/number.hpp"
#include "server/net/admin_protocol.hpp"
#include "server/platform/local_channel.hpp"

namespace isosweep::server_net {
namespace {

class AdminRequest {
 public:
  AdminRequest(const std::filesystem::path& data, const std::vector<std::string>& words, std::istream* file = nullptr) {
    std::string request;
    for (const std::string& word : words) request += word + '\0';
    try {
      stream_ = server_platform::connect_locally(data);
      stream_->write(request);
      file != nullptr ? send(*file) : stream_->finish_writing();
    } catch (const std::system_error& error) {
      const bool denied = error.code() == std::errc::permission_denied;
      throw std::runtime_error("Cannot reach a server running on the data folder " + data.string() + ": " +
                               error.code().message() + "." + (denied ? " Run this as its user, or with sudo." : ""));
    }
  }

  // Throws the server's sentence if it refused.
  void expect_success() {
    const std::string_view status = read(1);
    if (status.empty()) throw std::runtime_error("The server stopped before it answered.");
    if (status.front() != admin_success) throw std::runtime_error(read_rest());
  }

  // Empty at the end, however that came about.
  std::string_view read(std::size_t most = block_bytes) {
    try {
      return {block_.data(), stream_->read({block_.data(), most})};
    } catch (const std::system_error&) {
      return {};
    }
  }

  std::string read_line() {
    std::string line;
    for (auto next = read(1); !next.empty() && next != "\n"; next = read(1)) line += next;
    return line;
  }

  std::string read_rest() {
    std::string text;
    for (auto next = read(); !next.empty(); next = read()) text += next;
    return text;
  }

 private:
  // A server that refuses it reads no further, and its reply says why.
  void send(std::istream& file) {
    try {
      while (file.read(block_.data(), std::ssize(block_)).gcount() > 0)
        stream_->write({block_.data(), static_cast<std::size_t>(file.gcount())});
      stream_->finish_writing();
    } catch (const std::system_error&) {
      return;
    }
  }

  static constexpr std::size_t block_bytes = 64 * 1024;

  std::unique_ptr<server_platform::LocalStream> stream_;
  std::vector<char> block_ = std::vector<char>(block_bytes);
};

}  // namespace

std::string ask_admin(const std::filesystem::path& data, const std::vector<std::string>& words) {
  AdminRequest request(data, words);
  request.expect_success();
  return request.read_rest();
}

void fetch_backup(const std::filesystem::path& data, const std::string& room,
                  const std::function<void(std::string_view)>& sink) {
  AdminRequest request(data, {std::string(admin_send_backup), room});
  request.expect_success();
  const auto size = parse_integer<std::uint64_t>(request.read_line());
  std::uint64_t received = 0;
  for (auto block = request.read(); !block.empty(); block = request.read()) {
    sink(block);
    received += block.size();
  }
  if (size != received) throw std::runtime_error("The server stopped before it had sent the whole backup.");
}

std::string send_import(const std::filesystem::path& data, const std::filesystem::path& file, const std::string& room) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  std::ifstream bytes(file, std::ios::binary);
  if (error || !bytes) throw std::runtime_error("it cannot be read");
  AdminRequest request(data, {std::string(admin_take_import), room, std::to_string(size)}, &bytes);
  request.expect_success();
  return request.read_rest();
}

}  // namespace isosweep::server_net

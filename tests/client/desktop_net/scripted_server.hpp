#pragma once

#include <openssl/types.h>

#include <filesystem>
#include <memory>
#include <string>

#include "client/session/address.hpp"
#include "proto/client_messages.hpp"

// A server on loopback that does only what a test tells it to, when it is told. A call that the client leaves waiting
// for ten seconds throws.
namespace isosweep::testing {

struct Frame {
  static constexpr int text = 1;
  static constexpr int close = 8;
  static constexpr int ping = 9;
  static constexpr int pong = 10;

  int opcode = text;
  std::string payload{};
};

class Peer {
 public:
  Peer(int socket, SSL_CTX* tls);
  ~Peer();
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;

  std::string read_head();
  void write(const std::string& bytes);
  // Accepts the WebSocket and returns the request's head.
  std::string upgrade();

  Frame read_frame();
  void send(const Frame& frame);
  void send(const std::string& text) { send(Frame{Frame::text, text}); }
  // Skips pings.
  proto::Request read_request();

 private:
  std::string read(std::size_t size);

  int socket_;
  SSL* tls_ = nullptr;
};

class ScriptedServer {
 public:
  ScriptedServer();
  ~ScriptedServer();
  ScriptedServer(const ScriptedServer&) = delete;
  ScriptedServer& operator=(const ScriptedServer&) = delete;

  // Serves TLS with a new self-signed certificate, which it writes to the file. `name` is like "DNS:localhost".
  void secure(const std::string& name, const std::filesystem::path& certificate_file);

  [[nodiscard]] session::Address address() const { return address_; }
  std::unique_ptr<Peer> accept();

 private:
  int listener_;
  SSL_CTX* tls_ = nullptr;
  session::Address address_;
};

// Name lookups in this program never leave it: "localhost" is 127.0.0.1, and any other name is not found. While a
// StalledLookups lives, a lookup does not return.
class StalledLookups {
 public:
  StalledLookups();
  ~StalledLookups();
  StalledLookups(const StalledLookups&) = delete;
  StalledLookups& operator=(const StalledLookups&) = delete;

  static void wait_for(int lookups);
};

}  // namespace isosweep::testing

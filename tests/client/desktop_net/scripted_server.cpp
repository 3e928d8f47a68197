#include "tests/client/desktop_net/scripted_server.hpp"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <netdb.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <stdexcept>
#include <thread>

#include "proto/codec.hpp"

namespace isosweep::testing {
namespace {

std::atomic<bool> lookups_stall = false;
std::atomic<int> stalled_lookups = 0;

void require(bool condition, const char* what) {
  if (!condition) throw std::runtime_error(std::string("the scripted server could not ") + what);
}

std::string accept_key(const std::string& key) {
  const std::string salted = key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(salted.data()), salted.size(), digest.data());
  std::array<unsigned char, 32> text{};
  EVP_EncodeBlock(text.data(), digest.data(), digest.size());
  return reinterpret_cast<const char*>(text.data());
}

X509* self_signed(EVP_PKEY* key, const std::string& name) {
  X509* certificate = X509_new();
  X509_set_version(certificate, X509_VERSION_3);
  X509_gmtime_adj(X509_getm_notBefore(certificate), -60);
  X509_gmtime_adj(X509_getm_notAfter(certificate), 3600);
  X509_set_pubkey(certificate, key);
  X509_NAME* subject = X509_get_subject_name(certificate);
  X509_NAME_add_entry_by_txt(subject, "O", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("Test"), -1, -1, 0);
  X509_set_issuer_name(certificate, subject);
  X509_EXTENSION* names = X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, name.c_str());
  X509_add_ext(certificate, names, -1);
  X509_EXTENSION_free(names);
  X509_sign(certificate, key, EVP_sha256());
  return certificate;
}

}  // namespace

Peer::Peer(int socket, SSL_CTX* tls) : socket_(socket) {
  if (tls == nullptr) return;
  tls_ = SSL_new(tls);
  SSL_set_fd(tls_, socket_);
  SSL_accept(tls_);
}

Peer::~Peer() {
  SSL_free(tls_);
  close(socket_);
}

std::string Peer::read(std::size_t size) {
  std::string bytes(size, '\0');
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = tls_ != nullptr ? SSL_read(tls_, &bytes[done], static_cast<int>(size - done))
                                          : ::read(socket_, &bytes[done], size - done);
    require(count > 0, "read");
    done += static_cast<std::size_t>(count);
  }
  return bytes;
}

void Peer::write(const std::string& bytes) {
  const ssize_t count = tls_ != nullptr ? SSL_write(tls_, bytes.data(), static_cast<int>(bytes.size()))
                                        : ::write(socket_, bytes.data(), bytes.size());
  require(count == static_cast<ssize_t>(bytes.size()), "write");
}

std::string Peer::read_head() {
  std::string head;
  while (!head.ends_with("\r\n\r\n")) head += read(1);
  return head;
}

std::string Peer::upgrade() {
  std::string head = read_head();
  const std::string field = "Sec-WebSocket-Key: ";
  const std::string key = head.substr(head.find(field) + field.size(), 24);
  write("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Accept: " +
        accept_key(key) + "\r\n\r\n");
  return head;
}

Frame Peer::read_frame() {
  const auto byte = [this] { return static_cast<std::size_t>(static_cast<unsigned char>(read(1)[0])); };
  Frame frame{static_cast<int>(byte() & 0x0fU)};
  std::size_t size = byte() & 0x7fU;
  if (size == 126) {
    size = byte() << 8U;
    size |= byte();
  }
  const std::string mask = read(4);
  frame.payload = read(size);
  for (std::size_t i = 0; i < size; ++i) frame.payload[i] = static_cast<char>(frame.payload[i] ^ mask[i % 4]);
  return frame;
}

void Peer::send(const Frame& frame) {
  const std::size_t size = frame.payload.size();
  std::string head{static_cast<char>(0x80 | frame.opcode), static_cast<char>(std::min<std::size_t>(size, 126))};
  if (size >= 126) head += {static_cast<char>(size >> 8U), static_cast<char>(size & 0xffU)};
  write(head + frame.payload);
}

proto::Request Peer::read_request() {
  Frame frame = read_frame();
  while (frame.opcode == Frame::ping) frame = read_frame();
  return std::get<proto::Request>(proto::decode_request(frame.payload));
}

ScriptedServer::ScriptedServer() : listener_(socket(AF_INET, SOCK_STREAM, 0)) {
  std::signal(SIGPIPE, SIG_IGN);
  sockaddr_in local{};
  local.sin_family = AF_INET;
  local.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof local;
  auto* const generic = reinterpret_cast<sockaddr*>(&local);
  const timeval patience{10, 0};  // accepted sockets inherit it
  setsockopt(listener_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  require(bind(listener_, generic, size) == 0 && listen(listener_, 8) == 0, "listen");
  getsockname(listener_, generic, &size);
  address_ = {.host = "127.0.0.1", .port = ntohs(local.sin_port)};
}

ScriptedServer::~ScriptedServer() {
  SSL_CTX_free(tls_);
  close(listener_);
}

void ScriptedServer::secure(const std::string& name, const std::filesystem::path& certificate_file) {
  EVP_PKEY* key = EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256");
  X509* certificate = self_signed(key, name);
  BIO* file = BIO_new_file(certificate_file.c_str(), "w");
  PEM_write_bio_X509(file, certificate);
  BIO_free(file);
  tls_ = SSL_CTX_new(TLS_server_method());
  SSL_CTX_use_certificate(tls_, certificate);
  SSL_CTX_use_PrivateKey(tls_, key);
  X509_free(certificate);
  EVP_PKEY_free(key);
  address_.secure = true;
}

std::unique_ptr<Peer> ScriptedServer::accept() {
  const int socket = ::accept(listener_, nullptr, nullptr);
  require(socket >= 0, "accept");
  return std::make_unique<Peer>(socket, tls_);
}

StalledLookups::StalledLookups() { lookups_stall = true; }

StalledLookups::~StalledLookups() {
  lookups_stall = false;
  wait_for(0);
}

void StalledLookups::wait_for(int lookups) {
  while (stalled_lookups != lookups) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

}  // namespace isosweep::testing

extern "C" int getaddrinfo(const char* name, const char* service, const addrinfo* hints, addrinfo** result) {
  ++isosweep::testing::stalled_lookups;
  while (isosweep::testing::lookups_stall) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  --isosweep::testing::stalled_lookups;
  if (std::string_view(name) != "localhost") return EAI_NONAME;
  return reinterpret_cast<decltype(&getaddrinfo)>(dlsym(RTLD_NEXT, "getaddrinfo"))("127.0.0.1", service, hints, result);
}

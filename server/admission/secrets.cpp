#include "server/admission/secrets.hpp"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <spdlog/fmt/fmt.h>
#include <spdlog/fmt/ranges.h>

#include <array>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/trim.hpp"

namespace isosweep::server {
namespace {

using SecretBytes = std::array<unsigned char, 32>;

struct ScryptCost {
  std::uint64_t n;
  std::uint64_t r;
  std::uint64_t p;

  // A stored hash is this, the salt, '$' and the key.
  [[nodiscard]] std::string prefix() const { return fmt::format("scrypt${}${}${}$", n, r, p); }
};

// The first is for new hashes: of OWASP's equivalent minimums, the one that takes least memory. 1.0.0 wrote the second.
constexpr std::array scrypt_costs{ScryptCost{8192, 8, 10}, ScryptCost{32'768, 8, 1}};
constexpr std::size_t salt_digits = 32;

std::string in_hex(const SecretBytes& bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

std::string scrypt_hash(std::string_view password, std::string_view salt, const ScryptCost& cost) {
  SecretBytes key{};
  if (EVP_PBE_scrypt(password.data(), password.size(), bytes_of(salt), salt.size(), cost.n, cost.r, cost.p, 64U << 20U,
                     key.data(), key.size()) != 1) {
    throw std::runtime_error("OpenSSL could not hash a password");
  }
  return fmt::format("{}{}${}", cost.prefix(), salt, in_hex(key));
}

SecretBytes random_secret() {
  SecretBytes bytes{};
  if (RAND_bytes(bytes.data(), static_cast<int>(bytes.size())) != 1)
    throw std::runtime_error("OpenSSL has no randomness");
  return bytes;
}

}  // namespace

std::string make_token() { return in_hex(random_secret()); }

std::string quick_hash(std::string_view secret) {
  SecretBytes digest{};
  SHA256(bytes_of(secret), secret.size(), digest.data());
  return in_hex(digest);
}

std::string make_link_code() {
  constexpr std::string_view symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  constexpr std::size_t group = 5;
  const SecretBytes bytes = random_secret();
  std::string code;
  for (std::size_t index = 0; index < 2 * group; ++index) code += symbols[bytes[index] % symbols.size()];
  return code.insert(group, "-");
}

std::string link_code_hash(std::string_view code) {
  std::string plain;
  for (const char symbol : lower_case(trimmed(code))) {
    if (symbol != '-' && symbol != ' ') plain += symbol == 'o' ? '0' : symbol == 'i' || symbol == 'l' ? '1' : symbol;
  }
  return quick_hash(plain);
}

bool same_secret(std::string_view a, std::string_view b) {
  const std::string first = quick_hash(a);
  return CRYPTO_memcmp(first.data(), quick_hash(b).data(), first.size()) == 0;
}

std::string hash_password(std::string_view password) {
  return scrypt_hash(password, make_token().substr(0, salt_digits), scrypt_costs.front());
}

bool password_matches(std::string_view password, std::string_view hash) {
  for (const ScryptCost& cost : scrypt_costs) {
    if (const std::string prefix = cost.prefix(); hash.starts_with(prefix)) {
      return same_secret(scrypt_hash(password, hash.substr(prefix.size(), salt_digits), cost), hash);
    }
  }
  return false;
}

}  // namespace isosweep::server

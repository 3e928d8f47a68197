#include "common/generator/random_stream.hpp"

#include <openssl/evp.h>
#include <openssl/rand.h>

#include <stdexcept>

namespace isosweep::solver {

Seed random_seed() {
  Seed seed{};
  if (RAND_bytes(seed.data(), static_cast<int>(seed.size())) != 1) {
    throw std::runtime_error("The system has no source of random numbers.");
  }
  return seed;
}

Seed seed_from_number(std::uint64_t number) {
  Seed seed{};
  for (unsigned byte = 0; byte < sizeof number; ++byte) seed[byte] = static_cast<std::uint8_t>(number >> (8 * byte));
  return seed;
}

RandomStream::RandomStream(const Seed& seed) : cipher_(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free) {
  const std::array<std::uint8_t, 16> counter_and_nonce{};
  if (!cipher_ ||
      EVP_EncryptInit_ex(cipher_.get(), EVP_chacha20(), nullptr, seed.data(), counter_and_nonce.data()) != 1) {
    throw std::runtime_error("OpenSSL cannot provide ChaCha20.");
  }
}

void RandomStream::refill() {
  block_.fill(0);
  int written = 0;
  if (EVP_EncryptUpdate(cipher_.get(), block_.data(), &written, block_.data(), static_cast<int>(block_.size())) != 1) {
    throw std::runtime_error("OpenSSL's ChaCha20 failed.");
  }
  used_ = 0;
}

}  // namespace isosweep::solver

#include "tests/fuzz/room/surroundings.hpp"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <sched.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <random>

// The linker's names for the ends of libFuzzer's counters.
extern char first_counter[] asm("__start___sancov_cntrs");
extern char end_of_counters[] asm("__stop___sancov_cntrs");

namespace isosweep::testing {
namespace {

std::mutex chance_mutex;
std::minstd_rand chance;

}  // namespace

void arrange_process() {
  // The threads only take turns, and waking another core costs more than most turns. As batch threads they do not
  // interrupt each other either, so what a turn saves is one commit. If the system refuses, all is merely slower.
  cpu_set_t cores{};
  CPU_SET(sched_getcpu(), &cores);
  sched_setaffinity(0, sizeof cores, &cores);
  const sched_param priority{};
  sched_setscheduler(0, SCHED_BATCH, &priority);

  // The server is static, so OpenSSL would end before the workers do, and leak what it keeps for each.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);

  // These spare SQLite a lock for each allocation, and file locks for each transaction.
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3_vfs_register(sqlite3_vfs_find("unix-excl"), 1);
}

void rewind_randomness() {
  const std::scoped_lock lock(chance_mutex);
  chance.seed();
}

void forget_coverage() { std::memset(first_counter, 0, static_cast<std::size_t>(end_of_counters - first_counter)); }

}  // namespace isosweep::testing

int RAND_bytes(unsigned char* bytes, int count) {
  const std::scoped_lock lock(isosweep::testing::chance_mutex);
  std::generate_n(bytes, count, [] { return static_cast<unsigned char>(isosweep::testing::chance()); });
  return 1;
}

int EVP_PBE_scrypt(const char* password, std::size_t password_size, const unsigned char* salt, std::size_t salt_size,
                   std::uint64_t /*n*/, std::uint64_t /*r*/, std::uint64_t /*p*/, std::uint64_t /*most_memory*/,
                   unsigned char* key, std::size_t key_size) {
  return PKCS5_PBKDF2_HMAC(password, static_cast<int>(password_size), salt, static_cast<int>(salt_size), 1,
                           EVP_sha256(), static_cast<int>(key_size), key);
}

#include "server/platform/windows/privacy.hpp"

#include <bcrypt.h>
#include <sddl.h>

#include <string_view>

#include "common/win32/handle.hpp"

namespace isosweep::server_platform {
namespace {

std::string user_sid() {
  HANDLE opened = nullptr;
  checked(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened));
  const Handle token(opened);
  struct {
    TOKEN_USER user;
    BYTE sid[SECURITY_MAX_SID_SIZE];
  } answer{};
  DWORD size = 0;
  checked(GetTokenInformation(token.get(), TokenUser, &answer, sizeof answer, &size));
  char* text = nullptr;
  checked(ConvertSidToStringSidA(answer.user.User.Sid, &text));
  const std::unique_ptr<char, decltype(&LocalFree)> held(text, LocalFree);
  return text;
}

}  // namespace

PrivateAccess::PrivateAccess() {
  // Nothing is inherited (P). The user, the system (SY) and administrators (BA) have full access (FA).
  const std::string rules = "D:P(A;OICI;FA;;;" + user_sid() + ")(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)";
  checked(ConvertStringSecurityDescriptorToSecurityDescriptorA(rules.c_str(), SDDL_REVISION_1,
                                                               &attributes_.lpSecurityDescriptor, nullptr));
}

PrivateAccess::~PrivateAccess() { LocalFree(attributes_.lpSecurityDescriptor); }

std::string random_letters(std::size_t count) {
  constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz234567";
  std::string letters(count, '\0');
  if (BCryptGenRandom(nullptr, reinterpret_cast<UCHAR*>(letters.data()), static_cast<ULONG>(count),
                      BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
    throw_windows_error(ERROR_GEN_FAILURE);
  }
  for (char& letter : letters) letter = alphabet[static_cast<unsigned char>(letter) % alphabet.size()];
  return letters;
}

}  // namespace isosweep::server_platform

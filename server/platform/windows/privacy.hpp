#pragma once

#include <windows.h>

#include <cstddef>
#include <string>

namespace isosweep::server_platform {

// For something new that only this user and the administrators may open. A folder passes that on to its contents.
class PrivateAccess {
 public:
  PrivateAccess();
  ~PrivateAccess();
  PrivateAccess(const PrivateAccess&) = delete;
  PrivateAccess& operator=(const PrivateAccess&) = delete;

  SECURITY_ATTRIBUTES* get() { return &attributes_; }

 private:
  SECURITY_ATTRIBUTES attributes_{sizeof(SECURITY_ATTRIBUTES), nullptr, FALSE};
};

// For a name that nobody can guess.
std::string random_letters(std::size_t count);

}  // namespace isosweep::server_platform

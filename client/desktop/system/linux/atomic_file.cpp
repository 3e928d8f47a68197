#include "client/desktop/system/atomic_file.hpp"

#include <fcntl.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#include "client/desktop/system/linux/descriptor.hpp"

namespace isosweep::desktop {

void write_atomically(const std::filesystem::path& file, std::string_view bytes) {
  const auto target = std::filesystem::weakly_canonical(std::filesystem::absolute(file));
  std::filesystem::create_directories(target.parent_path());
  std::string draft = target.string() + ".XXXXXX";
  const Descriptor descriptor(mkostemp(draft.data(), O_CLOEXEC));
  try {
    while (!bytes.empty()) {
      bytes.remove_prefix(static_cast<std::size_t>(checked(write(descriptor.get(), bytes.data(), bytes.size()))));
    }
    checked(fsync(descriptor.get()));
    checked(std::rename(draft.c_str(), target.c_str()));
  } catch (const std::system_error&) {
    unlink(draft.c_str());
    throw;
  }
}

void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::filesystem::rename(from, to);
}

}  // namespace isosweep::desktop

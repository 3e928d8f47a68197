#pragma once

#include <filesystem>
#include <memory>
#include <optional>

namespace isosweep::desktop {

struct FontFile {
  std::filesystem::path path;
  int index = 0;  // of the face within the file
};

// Finds outline fonts among those installed: Inter where it can, then any sans-serif, then anything.
class FontLookup {
 public:
  FontLookup();
  ~FontLookup();
  FontLookup(const FontLookup&) = delete;
  FontLookup& operator=(const FontLookup&) = delete;

  // `weight` is as in CSS.
  std::optional<FontFile> find(char32_t character, int weight);

 private:
  struct Candidates;
  std::unique_ptr<Candidates> candidates_;
};

}  // namespace isosweep::desktop

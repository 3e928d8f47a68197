#include "client/screens/files/file_error.hpp"

#include <new>
#include <system_error>

#include "client/history/history_text.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::screens {

std::string file_error_text(const settings::Translations& texts, const std::exception& error) {
  const formats::Patterns patterns = [&](std::string_view key) {
    return texts.has(key) ? texts.get(key) : formats::english_pattern(key);
  };
  if (const auto* format = dynamic_cast<const formats::FormatError*>(&error)) {
    return formats::put_in_words(format->reason(), patterns);
  }
  if (const auto* system = dynamic_cast<const std::system_error*>(&error)) {
    return formats::put_in_words(formats::phrase_for(system->code()), patterns);
  }
  if (dynamic_cast<const history::LaterVersion*>(&error) != nullptr) return texts.get("files.later_history");
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return texts.get("files.no_memory");
  return texts.get("files.unexpected", {{"detail", error.what()}});
}

}  // namespace isosweep::screens

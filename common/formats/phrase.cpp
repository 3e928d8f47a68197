#include "common/formats/phrase.hpp"

#include <algorithm>
#include <utility>

#include "common/text/placeholders.hpp"
#include "common/text/trim.hpp"

namespace isosweep::formats {

PhraseArgument::PhraseArgument(std::string_view placeholder, const Phrase& inner)
    : name(placeholder), phrase(std::make_shared<const Phrase>(inner)) {}

Phrase phrase_for(std::error_code error) {
  constexpr std::pair<std::errc, std::string_view> keys[] = {
      {std::errc::no_such_file_or_directory, "file_error.system.missing"},
      {std::errc::permission_denied, "file_error.system.denied"},
      {std::errc::operation_not_permitted, "file_error.system.not_permitted"},
      {std::errc::is_a_directory, "file_error.system.folder"},
      {std::errc::not_a_directory, "file_error.system.not_folder"},
      {std::errc::filename_too_long, "file_error.system.long_name"},
      {std::errc::too_many_symbolic_link_levels, "file_error.system.link_loop"},
      {std::errc::file_too_large, "file_error.system.too_large"},
      {std::errc::no_space_on_device, "file_error.system.full"},
      {std::errc::read_only_file_system, "file_error.system.read_only"},
      {std::errc::device_or_resource_busy, "file_error.system.busy"},
      {std::errc::io_error, "file_error.system.io"},
  };
  for (const auto& [cause, key] : keys) {
    if (error == cause) return {key};
  }
  return {"file_error.system.other", {{"detail", error.message()}}};
}

std::string english_pattern(std::string_view key) {
  const std::string start = '\n' + std::string(key) + " = ";
  const std::size_t found = english_strings().find(start);
  if (found == std::string_view::npos) return std::string(key);
  const std::string_view rest = english_strings().substr(found + start.size());
  return std::string(trimmed(rest.substr(0, rest.find('\n'))));
}

std::string put_in_words(const Phrase& phrase, const Patterns& patterns) {
  return fill_placeholders(patterns(phrase.key), [&](std::string_view name) -> std::optional<std::string> {
    const auto argument = std::find_if(phrase.arguments.begin(), phrase.arguments.end(),
                                       [&](const PhraseArgument& each) { return each.name == name; });
    if (argument == phrase.arguments.end()) return std::nullopt;
    return argument->phrase ? put_in_words(*argument->phrase, patterns) : argument->text;
  });
}

}  // namespace isosweep::formats

#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace isosweep::formats {

struct Phrase;

// What fills a placeholder: text that is the same in every language, or another phrase.
struct PhraseArgument {
  PhraseArgument(std::string_view placeholder, std::string_view literal) : name(placeholder), text(literal) {}
  PhraseArgument(std::string_view placeholder, std::integral auto number)
      : name(placeholder), text(std::to_string(number)) {}
  PhraseArgument(std::string_view placeholder, const Phrase& inner);

  std::string_view name;  // a literal
  std::string text;
  std::shared_ptr<const Phrase> phrase;
};

// A sentence or a part of one, in no language yet.
struct Phrase {
  std::string_view key;  // a literal, and a key of file_errors.en.strings
  std::vector<PhraseArgument> arguments{};
};

// What the system said of a file, without a full stop.
Phrase phrase_for(std::error_code error);

// One language's text for each key, with its {placeholders}.
using Patterns = std::function<std::string(std::string_view key)>;

// All of file_errors.en.strings.
std::string_view english_strings();
// An unknown key gives the key itself.
std::string english_pattern(std::string_view key);

std::string put_in_words(const Phrase& phrase, const Patterns& patterns = english_pattern);

}  // namespace isosweep::formats

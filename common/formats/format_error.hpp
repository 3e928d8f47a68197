#pragma once

#include <stdexcept>
#include <utility>

#include "common/formats/phrase.hpp"

namespace isosweep::formats {

// A file that cannot be read or written. The reason names the cause and the place, and what() says it in English.
class FormatError : public std::runtime_error {
 public:
  explicit FormatError(std::string_view key, std::vector<PhraseArgument> arguments = {})
      : FormatError(Phrase{key, std::move(arguments)}) {}

  [[nodiscard]] const Phrase& reason() const { return reason_; }

 private:
  explicit FormatError(Phrase reason) : std::runtime_error(put_in_words(reason)), reason_(std::move(reason)) {}

  Phrase reason_;
};

}  // namespace isosweep::formats

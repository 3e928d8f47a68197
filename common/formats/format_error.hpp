#pragma once

#include <stdexcept>

namespace isosweep::formats {

// A file that cannot be read or written; what() is a sentence that names the cause and the place.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace isosweep::formats

#pragma once

#include <stdexcept>

namespace isosweep::core {

// what() says what went wrong, and holds nothing that a player wrote.
class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What is stored cannot have been written by this program.
class Damaged : public StoreError {
 public:
  using StoreError::StoreError;
};

}  // namespace isosweep::core

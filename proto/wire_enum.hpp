#pragma once

#include <cstdint>
#include <string_view>

// Declares an enum whose enumerators are spelt as on the wire, so renaming one changes the protocol.
#define ISOSWEEP_WIRE_ENUM(Enum, ...)                                  \
  enum class Enum : std::uint8_t;                                      \
  constexpr std::string_view wire_names(Enum) { return #__VA_ARGS__; } \
  enum class Enum : std::uint8_t { __VA_ARGS__ }

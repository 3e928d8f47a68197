#pragma once

#include <array>
#include <string_view>

#include "common/board/geometry.hpp"

namespace isosweep {

// Best times are stored under these names.
struct Preset {
  std::string_view name;
  BoardSize size;
  int mines = 0;
};

inline constexpr std::array<Preset, 8> presets{{
    {"beginner", {9, 9}, 10},
    {"intermediate", {16, 16}, 40},
    {"expert", {30, 16}, 99},
    {"party", {64, 64}, 740},
    {"marathon", {200, 200}, 7'200},
    {"island", {1024, 1024}, 190'000},
    {"continent", {4096, 4096}, 3'000'000},
    {"planet", {8192, 8192}, 12'000'000},
}};

constexpr const Preset* find_preset(BoardSize size, int mines) {
  for (const Preset& preset : presets) {
    if (preset.size == size && preset.mines == mines) return &preset;
  }
  return nullptr;
}

}  // namespace isosweep

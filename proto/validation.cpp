#include "proto/validation.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/board/board_limits.hpp"
#include "common/board/cell.hpp"
#include "common/board/mine_layout.hpp"
#include "proto/text.hpp"

namespace isosweep::proto {
namespace {

Problem adopt_layout(Settings& settings) {
  if (settings.layout.size() > max_layout_side || settings.layout.front().size() > max_layout_side) {
    return "A layout is at most " + std::to_string(max_layout_side) + " tiles each way.";
  }
  if (settings.insist_on_no_guess) return "A layout is played exactly as given, so no_guess cannot be promised.";
  try {
    const MineLayout layout = MineLayout::from_rows(settings.layout);
    settings.rules.size = layout.size();
    settings.rules.mines = layout.mines();
    if (settings.start && (!layout.size().contains(*settings.start) || layout.is_mine(*settings.start))) {
      return "The start must be a safe tile of the layout.";
    }
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return std::nullopt;
}

Problem mode_problem(const Settings& settings) {
  const Rules& rules = settings.rules;
  const bool generated_no_guess = settings.layout.empty() && rules.no_guess;
  if (settings.daily && !generated_no_guess)
    return "The daily board is generated and needs no guess, so it takes neither a layout nor no_guess: false.";
  if (settings.date != 0 && !settings.daily) return "A date can be given only with daily.";
  if (rules.logic != Logic::normal && !generated_no_guess)
    return "Only a generated no-guess board has a level of logic.";
  const ModeTraits& mode = rules.traits();
  if (mode.reach) {
    if (!generated_no_guess) return "An expedition's board is always generated and needs no guess.";
    if (settings.daily) return "The daily board is not an expedition.";
  }
  const std::string name(mode.name);
  if (!mode.unlimited_lives && rules.lives == 0) return "A " + name + " cannot have unlimited lives.";
  if (!settings.daily && rules.size.tiles() > mode.max_tiles) {
    return "A " + name + " board has at most " + std::to_string(mode.max_tiles) + " tiles.";
  }
  return std::nullopt;
}

Problem secret_problem(std::size_t bytes) {
  if (bytes <= max_secret_bytes) return std::nullopt;
  return "A password or token is at most " + std::to_string(max_secret_bytes) + " bytes long.";
}

Problem scale_problem(int scale) {
  if (std::find(overview_scales.begin(), overview_scales.end(), scale) != overview_scales.end()) return std::nullopt;
  return "An overview's scale is 8, 16, 32 or 64, not " + std::to_string(scale) + ".";
}

Problem patch_problem(const Patch& patch, int grid_side, std::string_view symbols) {
  if (patch.rect.right() > grid_side || patch.rect.bottom() > grid_side) return "A patch lies off the largest board.";
  if (patch.cells.size() != 1 && patch.cells.size() != static_cast<std::size_t>(patch.rect.area())) {
    return "A patch of " + std::to_string(patch.rect.area()) + " has " + std::to_string(patch.cells.size()) + " cells.";
  }
  std::array<bool, 256> known{};
  known[unchanged_cell] = true;
  for (const char symbol : symbols) known[static_cast<unsigned char>(symbol)] = true;
  for (const char cell : patch.cells) {
    if (!known[static_cast<unsigned char>(cell)]) return "A patch has an unknown cell.";
  }
  return std::nullopt;
}

Problem sectors_problem(const std::string& sectors, int blocks) {
  if (sectors.size() != static_cast<std::size_t>(blocks)) {
    return "There are " + std::to_string(sectors.size()) + " sectors for " + std::to_string(blocks) + " blocks.";
  }
  if (sectors.find_first_not_of(sector_symbols) != std::string::npos) return "A sector has an unknown symbol.";
  return std::nullopt;
}

}  // namespace

Problem validate(Settings& settings) {
  if (!settings.layout.empty()) {
    if (Problem problem = adopt_layout(settings)) return problem;
  } else if (settings.start) {
    return "A start can be given only with a layout.";
  }
  const Problem problem = board_problem(settings.rules.size.width, settings.rules.size.height, settings.rules.mines);
  return problem ? problem : mode_problem(settings);
}

Problem validate(Create& create) { return validate(create.settings); }

Problem validate(const Join& join) {
  for (const std::string* secret : {&join.password, &join.server_password, &join.token, &join.operator_password,
                                    &join.profile, &join.link_code, &join.invitation, &join.sponsor}) {
    if (Problem problem = secret_problem(secret->size())) return problem;
  }
  if (!join.device.empty() && name_problem(join.device)) return "\"device\" follows the rules for a name.";
  if (!join.sponsor.empty() && !join.bot) return "Only a bot can have a sponsor.";
  return name_problem(join.name);
}

Problem validate(const Claim& claim) {
  if (claim.tokens.size() <= max_tokens_claimed) return std::nullopt;
  return "A claim has at most " + std::to_string(max_tokens_claimed) + " tokens.";
}

Problem validate(const SetPassword& request) { return secret_problem(request.password.size()); }

Problem validate(const Chat& chat) { return chat_problem(chat.text); }

Problem validate(const PlacePin& pin) { return pin_problem(pin.text); }

Problem validate(const NameMonument& monument) {
  return monument.name.empty() ? std::nullopt : name_problem(monument.name);
}

Problem validate(const Overview& overview) {
  if (overview.windows.size() > max_overview_windows)
    return "An overview has at most " + std::to_string(max_overview_windows) + " windows.";
  for (const OverviewWindow& window : overview.windows) {
    if (Problem problem = scale_problem(window.scale)) return problem;
  }
  return std::nullopt;
}

Problem validate(const Patch& patch) { return patch_problem(patch, max_board_side, cell_symbols); }

Problem validate(const OverviewPatch& patch) {
  if (Problem problem = scale_problem(patch.scale)) return problem;
  const int grid_side = max_board_side / patch.scale;
  if (Problem problem = patch_problem(patch.blocks, grid_side, "0123456789")) return problem;
  if (patch.sectors.empty()) return std::nullopt;
  return sectors_problem(patch.sectors, patch.sectors.size() == 1 ? 1 : patch.blocks.rect.area());
}

Problem validate(const TimeLapse& lapse) {
  if (lapse.cleared_at.size() != lapse.sectors.size()) return "A time-lapse needs one time for each block.";
  return sectors_problem(lapse.sectors, lapse.width * lapse.height);
}

Problem validate(const GameInfo& game) {
  return board_problem(game.size().width, game.size().height, game.rules.mines);
}

}  // namespace isosweep::proto

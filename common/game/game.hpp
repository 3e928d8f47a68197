#pragma once

#include "common/board/mine_layout.hpp"
#include "common/game/public_view.hpp"

namespace isosweep::game {

using SharedLayout = std::shared_ptr<const MineLayout>;

// One game's world. A step is a draft, which view() does not show, until it is committed or rolled back.
class Game {
 public:
  // Without a layout, one must come with the first step that reveals a tile. Only a game that is past that step can
  // have `stored` chunks, beside those of its snapshot.
  explicit Game(const Rules& rules, SharedLayout layout = nullptr, Snapshot snapshot = {}, StoredChunks stored = {});
  Game(Game&&) noexcept;
  Game& operator=(Game&&) noexcept;
  ~Game();

  // For a game in progress that was loaded without its layout, before its next step.
  void restore_layout(SharedLayout layout);

  // For a game that is not over and has no draft.
  Changes draft(const Step& step, SharedLayout new_layout = nullptr);
  void commit();
  // Also after a draft that threw.
  void roll_back();
  // Drafts and commits.
  Changes advance(const Step& step);
  // Makes the committed state what it would be had that player's commands had no text.
  void erase_texts(PlayerId player);

  [[nodiscard]] PublicView view() const { return PublicView(*world_); }
  [[nodiscard]] bool has_layout() const { return layout() != nullptr; }
  // As committed. Nothing that builds a message may be given it.
  [[nodiscard]] const MineLayout* layout() const;
  // Whether a step without commands would change anything.
  [[nodiscard]] bool flooding() const;

 private:
  std::unique_ptr<ecs::World> world_;
};

}  // namespace isosweep::game

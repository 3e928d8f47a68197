#include "tests/bench/frame/scripted_room.hpp"

#include <deque>
#include <stdexcept>
#include <utility>

#include "client/view/paint/scatter.hpp"
#include "common/board/chunk.hpp"
#include "proto/codec.hpp"

namespace isosweep {
namespace {

constexpr PlayerId scripted_players = 9;

class ScriptedSocket final : public session::WebSocket {
 public:
  ScriptedSocket(BoardSize size, Mode mode, const session::Clock::time_point& now)
      : size_(size), mode_(mode), now_(now), middle_{size.width / 2, size.height / 2} {}

  void send(std::string text) override {
    const proto::Request request = std::get<proto::Request>(proto::decode_request(text));
    if (std::holds_alternative<proto::Join>(request.body)) welcome();
    if (const auto* view = std::get_if<proto::View>(&request.body)) show(view->rect);
    if (const auto* overview = std::get_if<proto::Overview>(&request.body)) show(overview->windows);
  }

  std::optional<std::string> receive() override {
    if (std::exchange(played_at_, now_) != now_ && !view_.empty()) play();
    if (messages_.empty()) return std::nullopt;
    std::string text = std::move(messages_.front());
    messages_.pop_front();
    return text;
  }

  [[nodiscard]] bool congested() const override { return false; }
  void ping() override {}
  [[nodiscard]] session::Clock::time_point last_heard() const override { return now_; }
  [[nodiscard]] std::optional<session::Problem> loss() const override { return std::nullopt; }

 private:
  // Every other sector, but not the one where the tile changes.
  [[nodiscard]] char sector_at(TilePos tile) const {
    const TilePos sector{tile.x / sector_side, tile.y / sector_side};
    if (mode_ != Mode::expedition || (sector.x + sector.y) % 2 == 0) return proto::uncleared_sector;
    return proto::sector_symbol((sector.x / 3 + sector.y / 5) % proto::player_colors, sector.x % 3 > 0);
  }

  // The same around the middle whatever the size.
  [[nodiscard]] char symbol_at(TilePos tile) const {
    const int x = tile.x - middle_.x + max_board_side;
    const int y = tile.y - middle_.y + max_board_side;
    if (sector_at(tile) == proto::uncleared_sector && view::scatter(x / 6, y / 6) < 0.5) return '#';
    return "000111223F"[static_cast<std::size_t>(view::scatter(x, y) * 10)];
  }

  void welcome() {
    proto::Welcome welcome{.player = 1};
    welcome.game = {
        .id = 1, .rules = {.size = size_, .mines = size_.tiles() / 6, .mode = mode_}, .phase = Phase::playing};
    welcome.game.start = middle_;
    if (mode_ == Mode::expedition) welcome.game.sectors = size_.tiles() / (sector_side * sector_side);
    welcome.room.name = "bench";
    proto::Update update;
    update.scores.emplace();
    for (PlayerId id = 1; id <= scripted_players; ++id) {
      welcome.players.push_back({id, "Player " + std::to_string(id)});
      update.scores->push_back({id, welcome.players.back().name, 1000 - static_cast<int>(id)});
    }
    messages_ = {proto::encode(welcome), proto::encode(update)};
  }

  void show(TileRect view) {
    proto::Update update;
    for_each_chunk(view, [&](ChunkPos chunk) {
      if (overlap(chunk_rect(size_, chunk), view_)) return;
      proto::Patch& patch = update.tiles.emplace_back(proto::Patch{chunk_rect(size_, chunk), ""});
      for_each_tile(patch.rect, [&](TilePos tile) { patch.cells += symbol_at(tile); });
    });
    view_ = view;
    messages_.push_back(proto::encode(update));
  }

  void show(const std::vector<proto::OverviewWindow>& windows) {
    proto::Update update;
    for (const proto::OverviewWindow& window : windows) {
      if (std::count(windows_.begin(), windows_.end(), window) > 0) continue;
      proto::OverviewPatch& patch =
          update.overview.emplace_back(proto::OverviewPatch{window.scale, {window.blocks, "4"}});
      if (mode_ != Mode::expedition) continue;
      for_each_tile(window.blocks,
                    [&](TilePos block) { patch.sectors += sector_at({block.x * sector_side, block.y * sector_side}); });
    }
    windows_ = windows;
    messages_.push_back(proto::encode(update));
  }

  void play() {
    proto::Update update;
    const std::string digit(1, static_cast<char>('1' + ++frame_ % 8));
    update.tiles.push_back({rect_of(middle_), digit});
    for (const proto::OverviewWindow& window : windows_) {
      update.overview.push_back({window.scale, {rect_of({middle_.x / window.scale, middle_.y / window.scale}), digit}});
    }
    for (PlayerId id = 2; id <= scripted_players; ++id) {
      update.cursors.push_back({id, {middle_.x + static_cast<int>(id) - 5, middle_.y + frame_ % 5}});
    }
    messages_.push_back(proto::encode(update));
  }

  BoardSize size_;
  Mode mode_;
  const session::Clock::time_point& now_;
  TilePos middle_;
  session::Clock::time_point played_at_;
  TileRect view_;
  std::vector<proto::OverviewWindow> windows_;
  std::deque<std::string> messages_;
  int frame_ = 0;
};

}  // namespace

std::unique_ptr<session::WebSocket> ScriptedRoom::open(const session::Address& /*address*/,
                                                       session::Clock::duration /*timeout*/) {
  return std::make_unique<ScriptedSocket>(size_, mode_, now_);
}

std::unique_ptr<session::HttpGet> ScriptedRoom::get(const session::Address& /*address*/,
                                                    const session::HttpQuery& /*query*/,
                                                    session::Clock::duration /*timeout*/) {
  throw std::logic_error("the scripted room answers no HTTP");
}

}  // namespace isosweep

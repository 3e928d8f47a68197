#include "client/screens/replay/review_words.hpp"

#include <set>

#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/learn/lesson_screen.hpp"
#include "client/ui/text/direction.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {
namespace {

// The later lie over the earlier.
enum class Sign : std::uint8_t { stall, wrong_flag, guess, hit };

Sign sign_of(const teaching::ReviewedMove& move) {
  return move.hit ? Sign::hit : move.needless() ? Sign::guess : move.wrong_flag ? Sign::wrong_flag : Sign::stall;
}

ui::DrawCommand sign_picture(const Context& context, Sign sign, ui::Point at, float size) {
  const float half = size / 2;
  const ui::Rect box{at.x - half, at.y - half, size, size};
  if (sign == Sign::hit) return ui::DrawBox{box, half, context.window.color("--danger")};
  if (sign == Sign::stall)
    return ui::DrawBox{{box.x, at.y - size / 6, size, size / 3}, 0, context.window.color("--muted")};
  if (sign == Sign::wrong_flag)
    return ui::DrawPolygon{{{box.x, box.y}, {box.right(), at.y}, {box.x, box.bottom()}},
                           context.window.color("--text")};
  return ui::DrawPolygon{{{at.x, box.y}, {box.right(), at.y}, {at.x, box.bottom()}, {box.x, at.y}},
                         context.window.color("--accent")};
}

void append_player_review(Context& context, const Dialog& dialog, const std::string& name,
                          const teaching::Review& review, const teaching::PlayerReview& player) {
  auto& block = dialog.body.append("div", {.classes = {"player-review"}, .focusable = player.lesson() == nullptr});
  block.append("p", {.classes = {"name"}, .text = name});
  auto& row = block.append("div", {.classes = {"figures"}});
  const auto add = [&](const std::string& figure, std::string value) {
    append_figure(row, "review-" + figure, context.tr("review." + figure), std::move(value));
  };
  add("guesses", compact_count(context.texts, player.guesses));
  add("forced", compact_count(context.texts, player.forced));
  add("wasted", compact_count(context.texts, player.wasted_clicks));
  add("rate", rate_text(context.texts, review.bbbv_per_second(player)));
  add("efficiency", efficiency_text(context.texts, player.efficiency()));
  const teaching::Lesson* lesson = player.lesson();
  if (lesson == nullptr) {
    block.append("small", {.text = context.tr("review.no_lesson")});
    return;
  }
  append_button(block,
                {.classes = {"small", "advised"},
                 .icon = "book",
                 .text = context.tr("review.lesson", {{"lesson", lesson_title(context, *lesson)}})},
                [&context, dialog, lesson] {
                  dialog.scrim.remove();
                  context.navigator.push(way_to_lesson(*lesson, LessonPlace::aside));
                });
}

}  // namespace

std::string move_text(const Context& context, const teaching::ReviewedMove& move) {
  std::string key = "review.move." + std::string(move.first        ? "first"
                                                 : move.verdict    ? teaching::name_of(*move.verdict)
                                                 : move.wrong_flag ? "wrong_flag"
                                                                   : formats::word_for(move.command.action));
  if (move.hit && context.texts.has(key + ".hit")) key += ".hit";
  return move.stall ? context.tr("review.move.stall", {{"move", context.tr(key)}}) : context.tr(key);
}

std::string mover_name(const Context& context, const game::Replay& replay, PlayerId player) {
  const auto found = std::find_if(replay.players.begin(), replay.players.end(),
                                  [player](const game::ReplayPlayer& each) { return each.id == player; });
  return name_or_someone(context.texts, found != replay.players.end() ? found->name : "");
}

ui::DrawList timeline_picture(const Context& context, const teaching::Review& review, std::chrono::milliseconds length,
                              ui::Rect area) {
  std::set<std::pair<Sign, float>> signs;
  for (const teaching::ReviewedMove& move : review.moves) {
    const float share =
        static_cast<float>(move.time.count()) / static_cast<float>(std::max<std::int64_t>(length.count(), 1));
    if (move.marked())
      signs.emplace(sign_of(move), std::round(area.x + area.height / 2 + share * (area.width - area.height)));
  }
  ui::DrawList picture;
  for (const auto& [sign, x] : signs) picture.push_back(sign_picture(context, sign, {x, area.centre().y}, area.height));
  return picture;
}

void open_review_summary(Context& context, const game::Replay& replay, const teaching::Review& review,
                         const std::function<void(std::size_t)>& go_to) {
  constexpr std::size_t most_rows = 50;
  const Dialog dialog = open_dialog(context.window.overlay(), "review-summary", context.tr("review.title"));
  std::vector<std::pair<int, PlayerId>> busiest;
  busiest.reserve(review.players.size());
  for (const auto& [id, player] : review.players) busiest.emplace_back(-player.clicks, id);
  std::sort(busiest.begin(), busiest.end());
  busiest.resize(std::min(busiest.size(), proto::max_scoreboard_rows));
  for (const auto& [clicks, id] : busiest)
    append_player_review(context, dialog, mover_name(context, replay, id), review, review.players.at(id));

  auto& list = dialog.body.append("div", {.id = "marked-moves"});
  for (std::size_t index = 0; index < review.moves.size() && list.children().size() < most_rows; ++index) {
    const teaching::ReviewedMove& move = review.moves[index];
    if (!move.marked()) continue;
    auto& row = append_button(list, {.classes = {"ghost", "small"}}, [dialog, go_to, index] {
      dialog.scrim.remove();
      go_to(index);
    });
    row.append("div", {.classes = {"sign"}})
        .set_paint([&context, sign = sign_of(move)](gfx::Surface& surface, ui::Rect area) {
          context.window.paint(surface, {sign_picture(context, sign, area.centre(), area.height)});
        });
    const std::string who =
        review.players.size() > 1 ? ui::isolated(mover_name(context, replay, move.command.player)) + " · " : "";
    row.append("span", {.classes = {"grow"}, .text = clock_text(move.time) + " · " + who + move_text(context, move)});
  }
  append_close_button(dialog, {.id = "close-summary", .text = context.tr("game.close")}).focus();
}

}  // namespace isosweep::screens

#include "client/screens/menu/room_list.hpp"

#include <algorithm>
#include <tuple>

#include "client/screens/figures.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/widgets.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace isosweep::screens {
namespace {

ui::Element& append_room_row(const Context& context, ui::Element& list, const std::string& room,
                             const RoomChoice& on_choice) {
  auto& row = list.append("div", {.id = "room-" + room, .classes = {"entry"}});
  auto& about = row.append("div", {.classes = {"about"}});
  auto& title = about.append("div", {.classes = {"row"}});
  title.append("p", {.classes = {"name"}, .text = room});
  title.append("p", {.classes = {"badge", "locked"}, .icon = "lock"});
  title.append("p", {.classes = {"badge", "mode"}});
  about.append("small", {.classes = {"summary"}});
  auto& state = row.append("div", {.classes = {"state"}});
  state.append("small", {.classes = {"phase"}});
  state.append("progress", {.max = 100});
  append_button(row, {.classes = {"ghost", "small", "watch"}, .icon = "eye", .text = context.tr("lobby.watch")},
                [on_choice, room] { on_choice(room, true); });
  append_button(row, {.classes = {"primary", "join"}, .text = context.tr("lobby.join")},
                [on_choice, room] { on_choice(room, false); });
  return row;
}

void fill_room_row(const Context& context, ui::Element& row, const proto::RoomSummary& room) {
  const auto safe_tiles = std::max<std::int64_t>(1, std::int64_t{room.width} * room.height - room.mines);
  const double share = room.revealed / static_cast<double>(safe_tiles);
  const std::string players = head_count_text(context.texts, room.players, room.spectators);
  const std::string board = size_and_mines_text(context.texts, {room.width, room.height}, room.mines);
  row.get(".locked").set_hidden(!room.locked && !room.invited_only);
  row.get(".locked").set_text(context.tr(room.invited_only ? "lobby.invited_only" : "lobby.locked"));
  row.get(".mode").set_hidden(room.mode == Mode::classic);
  row.get(".mode").set_text(context.tr("mode." + std::string(proto::name_of(room.mode))));
  row.get(".summary").set_text(players + " · " + board);
  row.get(".phase").set_text(
      context.tr("lobby." + std::string(proto::name_of(room.phase)), {{"share", percent_text(context.texts, share)}}));
  row.get("progress").set_number(100 * share);
}

}  // namespace

void show_rooms(const Context& context, ui::Element& list, std::vector<proto::RoomSummary> rooms,
                const RoomChoice& on_choice) {
  std::erase_if(rooms, [](const proto::RoomSummary& room) { return proto::fold_room_name(room.name) != room.name; });
  std::sort(rooms.begin(), rooms.end(), [](const proto::RoomSummary& a, const proto::RoomSummary& b) {
    return std::tuple(a.name != "main", b.players, a.name) < std::tuple(b.name != "main", a.players, b.name);
  });
  rooms.resize(std::min(rooms.size(), max_rooms_shown));

  std::vector<ui::Element*> gone = list.query_all(".entry");
  for (const proto::RoomSummary& room : rooms) {
    ui::Element* row = list.query("#room-" + room.name);
    std::erase(gone, row);
    fill_room_row(context, row != nullptr ? *row : append_room_row(context, list, room.name, on_choice), room);
  }
  for (ui::Element* row : gone) row->remove();
}

}  // namespace isosweep::screens

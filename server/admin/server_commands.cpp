#include <spdlog/fmt/fmt.h>

#include "common/board/dates.hpp"
#include "proto/text.hpp"
#include "server/admin/admin_call.hpp"
#include "server/store/best_times.hpp"
#include "server/store/daily_records.hpp"

namespace isosweep::server {

void admin_announce(const AdminCall& call) {
  if (const auto problem = proto::chat_problem(call.text)) return call.reply({false, *problem});
  call.console->backend.shards.in_every_room([text = call.text](Room& room) { room.announce(text); });
  call.telling_others({"announce", call.text}).reply({true, "Announced."});
}

void admin_block(const AdminCall& call) {
  call.telling_others({"blocks"}).on_worker([console = call.console, subnet = call.subnet] {
    const bool saved = console->backend.blocks.add(subnet);
    console->backend.shards.in_every_room([subnet](Room& room) { room.dismiss_blocked(subnet); });
    if (!saved) throw core::StoreError("Blocked " + subnet.text() + " until the server stops; it could not save that.");
    return "Blocked " + subnet.text() + ".";
  });
}

void admin_blocks(const AdminCall& call) {
  std::string table = "range";
  for (const std::string& subnet : call.console->backend.blocks.all()) table += "\n" + subnet;
  call.reply({true, table});
}

void admin_unblock(const AdminCall& call) {
  call.telling_others({"blocks"}).on_worker([console = call.console, subnet = call.subnet] {
    const std::vector<std::string> blocked = console->backend.blocks.all();
    if (std::find(blocked.begin(), blocked.end(), subnet.text()) == blocked.end()) {
      throw core::StoreError(subnet.text() + " is not one of the ranges that `blocks` lists.");
    }
    if (!console->backend.blocks.remove(subnet)) throw core::StoreError(core::refusals::storage_failed().message);
    return "Unblocked " + subnet.text() + ".";
  });
}

void admin_times(const AdminCall& call) {
  call.on_worker([console = call.console] {
    std::string table = "id\tpreset\tplayers\telapsed_ms\tteam\taddress";
    for (const auto& [preset, team_size, time] : console->backend.store.read(store::list_best_times)) {
      table += fmt::format("\n{}\t{}\t{}\t{}\t{}\t{}", time.game, preset, team_size, time.elapsed.count(), time.team,
                           time.address);
    }
    return table;
  });
}

void admin_remove_time(const AdminCall& call) {
  call.in_store([id = call.id](store::Database& database) -> AdminReply {
    if (store::delete_best_time(database, id)) return {true, fmt::format("Removed best time {}.", id)};
    return {false, fmt::format("There is no best time {}; `times` lists them.", id)};
  });
}

void admin_daily(const AdminCall& call) {
  call.on_worker([console = call.console, date = call.date.value_or(date_of(call.now())), now = call.now()] {
    const proto::DailyTable day = console->backend.store.read([&](store::Database& database) {
      return store::load_daily_table(database, date, store::no_person, now, std::numeric_limits<int>::max());
    });
    std::string table = "id\tname\twon\telapsed_ms\tmines_hit\thints\tplayers\tlocal";
    for (const proto::DailyEntry& entry : day.entries) {
      table += fmt::format("\n{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}", entry.id, entry.name, yes_or_no(entry.won),
                           entry.elapsed_ms, entry.mines_hit, entry.hints, entry.team_size, yes_or_no(entry.local));
    }
    return table;
  });
}

void admin_remove_daily(const AdminCall& call) {
  call.in_store([id = call.id](store::Database& database) -> AdminReply {
    if (store::remove_daily_entry(database, id)) return {true, fmt::format("Removed entry {}.", id)};
    return {false, fmt::format("There is no entry {}; `daily` lists them.", id)};
  });
}

}  // namespace isosweep::server

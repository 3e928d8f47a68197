#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "server/rooms/downloads.hpp"
#include "server/store/player_records.hpp"

namespace isosweep::rooms {

// Each call holds the member, and so this seat, until it returns, even if it removes them from the room.
class Room::MemberSeat final : public Session::Seat {
 public:
  MemberSeat(Room& room, const std::shared_ptr<Member>& member) : room_(room), member_(member) {}

  void request(proto::Request request) override {
    room_.tasks_.guard([&] { room_.handle(member_.lock(), std::move(request)); });
  }
  void vacated() override { room_.remove(*member_.lock(), std::nullopt); }
  void drained() override {
    const auto member = member_.lock();
    room_.tasks_.guard([&] {
      room_.broadcaster_.drained(*member);
      continue_download(room_.broadcaster_, *member);
    });
  }

 private:
  Room& room_;
  std::weak_ptr<Member> member_;
};

Room::Room(Loop& loop, Services& services, store::RoomRecord record, std::unique_ptr<LiveGame> game,
           std::function<void()> sleep)
    : record_(std::move(record)),
      tasks_(loop, services, sleep),
      // Time that the server was down is no absence of the owner's.
      roster_(record_.owner, std::max(record_.owner_seen_at, services.started_at)),
      broadcaster_(tasks_, roster_,
                   [this](Member& member) {
                     ++tasks_.services().counters.slow_readers_dropped;
                     remove(member,
                            proto::Error{proto::ErrorCode::rate_limited, "The connection fell too far behind."});
                   }),
      match_(
          tasks_, record_, broadcaster_, [this] { return host(); }, std::move(game)),
      door_(tasks_, record_, roster_,
            [this](const Applicant& applicant, PlayerId player, const store::PlayerState& state) {
              admit(applicant, player, state);
            }),
      sleep_(std::move(sleep)),
      sleep_alarm_(tasks_, [this] { consider_sleep(); }),
      host_alarm_(tasks_, [this] { note_change(); }) {
  note_change();
  match_.resume();
}

Room::~Room() {
  for (const auto& member : roster_.members()) member->session->dismiss(refusals::shutting_down());
  tasks_.services().census.erase(record_.name);
}

void Room::admit(const Applicant& applicant, PlayerId player, const store::PlayerState& state) {
  if (!applicant.session->open()) return;
  const proto::Join& join = applicant.join;
  const proto::PlayerInfo info{player, roster_.distinct_name(player, join.name), join.spectator, join.bot,
                               roster_.distinct_color(player, state.color)};
  const auto member = std::make_shared<Member>(Member{info, applicant.session});
  member->seat = std::make_unique<MemberSeat>(*this, member);
  if (const auto earlier = roster_.add(member)) {
    earlier->session->dismiss({proto::ErrorCode::replaced, "You have joined this room from somewhere else."});
  }
  spdlog::info("Player {} ({}) joined room {} from {}", player, info.name, record_.name, member->session->address());
  save_visit(*member);
  match_.arrive(info, state.seq);
  note_change();
  broadcaster_.announce(proto::Joined{member->info});

  const Config& config = tasks_.services().config;
  proto::Welcome welcome{
      .player = player,
      .token = join.token,
      .server = {std::string(proto::product_version()), config.public_url, config.max_tiles, proto::all_features()},
      .chat = chat_,
      .seq = match_.highest_seq(player),
      .frozen_ms = static_cast<int>(match_.freeze_left(player).count())};
  for (const auto& present : roster_.members()) welcome.players.push_back(present->info);
  broadcaster_.welcome(*member, std::move(welcome));
  member->session->take_seat(*member->seat);
  broadcaster_.accept(Ticket(member, applicant.id));
}

void Room::remove(Member& member, const std::optional<proto::Error>& why) {
  const PlayerId player = member.info.id;
  spdlog::info("Player {} left room {}{}{}", player, record_.name, why ? ": " : "",
               why ? proto::name_of(why->code) : "");
  if (why) member.session->dismiss(*why);
  save_visit(member);
  match_.depart(member.info);
  const game::TimePoint now = tasks_.loop().wall_time();
  roster_.remove(player, now);
  // `main` has no owner but the one it was handed to, and only while they stay.
  if (record_.name == main_room && player == roster_.owner()) roster_.set_owner(nobody, now);
  broadcaster_.announce(proto::Left{player});
  note_change();
}

// Only retention and the host's absence depend on this, so a failure is no reason to turn anyone away.
void Room::save_visit(const Member& member) {
  tasks_.save(
      [room = record_.key, player = store::PlayerRecord{member.info.id, member.info.name, member.session->address()},
       color = *member.info.color, now = tasks_.loop().wall_time()](store::Database& database) {
        store::save_visit(database, room, player, now);
        store::save_color(database, room, player.id, color);
      },
      [](bool /*committed*/) {});
}

void Room::note_change() {
  const game::TimePoint now = tasks_.loop().wall_time();
  broadcaster_.show_room({record_.name, roster_.host(now), record_.listed, !record_.password_hash.empty(),
                          record_.hints, record_.freeze_seconds});
  tasks_.services().census.set(record_.name, static_cast<int>(roster_.members().size()));
  if (const auto lapse = roster_.owner_lapses_at(now)) host_alarm_.set_after(*lapse - now);
  if (roster_.members().empty()) sleep_alarm_.set_after(empty_room_linger);
}

void Room::consider_sleep() {
  if (!roster_.members().empty()) return;
  if (!tasks_.idle() || !match_.idle()) return sleep_alarm_.set_after(empty_room_linger);
  // A copy, because the call ends this room.
  const auto sleep = sleep_;
  sleep();
}

void Room::announce(const std::string& text) {
  broadcaster_.announce(proto::Notice{proto::NoticeTopic::announcement, text});
}

void Room::dismiss_all(const proto::Error& why) {
  broadcaster_.flush();
  door_.turn_all_away(why);
  for (const auto& member : Roster::Members(roster_.members())) {
    member->session->dismiss(why);
    match_.depart(member->info);
    roster_.remove(member->info.id, tasks_.loop().wall_time());
  }
  note_change();
}

}  // namespace isosweep::rooms

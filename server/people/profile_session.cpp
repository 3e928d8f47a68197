#include "server/people/profile_session.hpp"

#include <spdlog/spdlog.h>

#include "common/board/dates.hpp"
#include "common/formats/replay_file.hpp"
#include "core/modes/contests.hpp"
#include "proto/codec.hpp"
#include "server/admission/secrets.hpp"
#include "server/journal/store_archive.hpp"
#include "server/people/posted_daily.hpp"
#include "server/store/forgetting.hpp"
#include "server/store/lazy_game.hpp"
#include "server/store/result_records.hpp"

namespace isosweep::server {
namespace {

using store::Database;
using store::DeviceRecord;

proto::Error no_replay() { return {proto::ErrorCode::no_such_game, "This server no longer has that replay."}; }

std::optional<proto::Error> date_refusal(int date) {
  if (day_of(date) && date >= proto::first_daily_date) return std::nullopt;
  return core::refusals::not_allowed(proto::Reason::no_such_day,
                                     fmt::format("{} is no daily board's date, as YYYYMMDD.", date));
}

std::variant<proto::Reply, proto::Error> stored_replay(Backend& backend, store::ResultSource source,
                                                       const std::string& address) {
  const auto found = StoreArchive(backend.store, backend.board_memory, store::room_of(source.game))
                         .replay_file(static_cast<GameId>(source.game), 0, source.player, address);
  if (const auto* refusal = std::get_if<proto::Error>(&found)) return *refusal;
  const std::string& file = std::get<0>(found)->bytes;
  if (file.size() <= max_replay_bytes_in_a_reply) return proto::Reply{.replay = file};
  return proto::Error{proto::ErrorCode::no_such_game, "That replay is too long to fetch here. Ask for it in its room."};
}

proto::Error no_island() { return {proto::ErrorCode::no_such_game, "This server has no such island."}; }

std::variant<proto::Reply, proto::Error> stored_island(Backend& backend, Database& database, store::ResultSource source,
                                                       const std::string& address) {
  const auto outline = store::load_outline(database, source.game);
  if (!outline || !outline->rules.traits().sectors || outline->snapshot.status.phase != Phase::won) return no_island();
  auto memory = backend.board_memory.take(address, core::least_board_memory(outline->rules.size), nullptr);
  if (!memory) return core::refusals::out_of_memory("that island");
  const auto contest =
      core::make_contest(store::load_game_to_play(backend.store, database, source.game).value(), std::move(memory), {});
  contest->conclude({});
  proto::WonIsland island{contest->shown().info({}), *contest->shown().result};
  island.result.scores.resize(std::min(island.result.scores.size(), proto::max_scoreboard_rows));
  return proto::Reply{.island = std::move(island)};
}

// It names the entry's player as the table does, and nobody else.
std::string as_in_the_table(const std::string& file, const store::DailyReplay& entry) {
  game::Replay replay = formats::read_replay(file);
  for (game::ReplayPlayer& player : replay.players) {
    const bool is_entrant = entry.game == 0 || player.id == entry.player;
    player.name = is_entrant && !entry.name.empty() ? entry.name : std::string(core::anonymous_name);
  }
  return formats::write_replay(replay);
}

}  // namespace

ProfileSession::ProfileSession(Backend& backend, core::Loop& loop, const Applicant& applicant,
                               const std::string& profile, std::function<void()> on_end)
    : backend_(backend),
      tasks_(loop, backend.store),
      channel_(applicant.channel),
      profile_hash_(quick_hash(profile)),
      name_(applicant.join.name),
      on_end_(std::move(on_end)) {
  channel_->attach(*this);
}

ProfileSession::~ProfileSession() {
  core::failure_of("Ending a connection", [this] {
    channel_->dismiss({proto::ErrorCode::shutting_down, "This connection has ended. Open another."});
  });
}

void ProfileSession::request(proto::Request request) {
  id_ = request.id;
  answering_ = true;
  channel_->hold(true);
  if (channel_->time_share() && !requests_.spend(tasks_.loop().now()))
    return answer(core::refusals::too_fast("requests"));
  if (!core::dispatch(request.body, [this](const auto& body) -> decltype(on(body)) { on(body); }))
    answer(proto::Error{proto::ErrorCode::bad_message, "That request is for a room."});
}

void ProfileSession::answer(Answer answer) {
  answering_ = false;
  std::visit([this](auto& message) { message.id = id_; }, answer);
  if (const auto* refusal = std::get_if<proto::Error>(&answer)) {
    channel_->send(*refusal);
  } else {
    channel_->send(proto::encode(std::get<proto::Reply>(answer)));
  }
  channel_->await_drain();
}

void ProfileSession::drained() {
  if (!answering_) channel_->hold(false);
}

void ProfileSession::read(core::Executor& executor, Job job) {
  const auto work = [&store = backend_.store, hash = profile_hash_, job = std::move(job)] {
    return store.read(
        [&](Database& database) { return job(database, store::find_device(database, hash).value_or(DeviceRecord{})); });
  };
  const auto done = [this](Answer outcome) { answer(std::move(outcome)); };
  tasks_.work(executor, channel_->requester(), work, done, done);
}

void ProfileSession::write(Job job) {
  const auto work = [hash = profile_hash_, job = std::move(job)](Database& database) -> Answer {
    const auto device = store::find_device(database, hash);
    return device ? job(database, *device) : core::refusals::needs_profile();
  };
  tasks_.save(work, [this](const std::optional<Answer>& outcome) {
    answer(outcome.value_or(core::refusals::storage_failed()));
  });
}

// The rooms are told even if this connection has ended by then.
void ProfileSession::change_players(std::function<Places(Database&, const DeviceRecord&)> job, PlayerNews tell) {
  write([&backend = backend_, job = std::move(job), tell](Database& database, const DeviceRecord& device) {
    database.after_commit([&backend, places = job(database, device), tell] {
      core::failure_of("Telling rooms of a person", [&] { backend.tell_rooms(places, tell); });
    });
    return proto::Reply{};
  });
}

void ProfileSession::on(const proto::Link& /*link*/) {
  write([now = tasks_.loop().wall_time()](Database& database, const DeviceRecord& device) {
    return proto::Reply{.link_code = issue_link_code(database, device.person, now)};
  });
}

void ProfileSession::on(const proto::ListDevices& /*list*/) {
  read(backend_.workers.reads, [](Database& database, const DeviceRecord& device) {
    proto::Reply reply{.devices = store::list_devices(database, device.person)};
    for (proto::Device& each : *reply.devices) each.is_this = each.id == device.id;
    return reply;
  });
}

void ProfileSession::on(const proto::SignOut& sign_out) {
  change_players(
      [sign_out](Database& database, const DeviceRecord& device) {
        return store::delete_device(database, device.person, sign_out.device)
                   ? store::places_of(database, device.person)
                   : Places();
      },
      PlayerNews::changed);
}

void ProfileSession::on(const proto::Forget& /*forget*/) {
  change_players(
      [](Database& database, const DeviceRecord& device) {
        database.after_commit(
            [person = device.person] { spdlog::info("Person {} was forgotten, at their own wish", person); });
        return store::forget_person(database, device.person);
      },
      PlayerNews::forgotten);
}

void ProfileSession::on(const proto::Claim& claim) {
  change_players(
      [claim, now = tasks_.loop().wall_time()](Database& database, const DeviceRecord& device) {
        bool any = false;
        for (const proto::RoomToken& token : claim.tokens) any = claim_token(database, device, token, now) || any;
        return any ? store::places_of(database, device.person) : Places();
      },
      PlayerNews::changed);
}

void ProfileSession::on(const proto::ListMyRooms& /*list*/) {
  read(backend_.workers.reads, [&census = backend_.census](Database& database, const DeviceRecord& device) -> Answer {
    if (device.id == 0) return core::refusals::needs_profile();
    proto::Reply reply{.rooms = store::rooms_of(database, device.person, max_own_rooms_listed)};
    const Census::Rooms awake = census.rooms_everywhere();
    for (proto::MyRoom& room : *reply.rooms) {
      if (const auto found = awake.find(room.name); found != awake.end())
        room.players = found->second.players - found->second.spectators;
    }
    return reply;
  });
}

void ProfileSession::on(const proto::ListResults& list) {
  read(backend_.workers.reads, [list](Database& database, const DeviceRecord& device) -> Answer {
    if (device.id == 0) return core::refusals::needs_profile();
    return proto::Reply{.results = store::list_results(database, device.person, list.after)};
  });
}

void ProfileSession::on(const proto::GetResultReplay& get) {
  read(backend_.workers.advice,
       [&backend = backend_, get, address = channel_->address()](Database& database,
                                                                 const DeviceRecord& device) -> Answer {
         if (device.id == 0) return core::refusals::needs_profile();
         const auto source = store::find_result(database, device.person, get.number);
         return source ? stored_replay(backend, *source, address) : no_replay();
       });
}

void ProfileSession::on(const proto::GetResultIsland& get) {
  read(backend_.workers.advice,
       [&backend = backend_, get, address = channel_->address()](Database& database,
                                                                 const DeviceRecord& device) -> Answer {
         if (device.id == 0) return core::refusals::needs_profile();
         const auto source = store::find_result(database, device.person, get.number);
         return source ? stored_island(backend, database, *source, address) : no_island();
       });
}

void ProfileSession::on(const proto::GetDailyTable& get) {
  if (const auto refusal = date_refusal(get.date)) return answer(*refusal);
  read(backend_.workers.reads, [get, now = tasks_.loop().wall_time()](Database& database, const DeviceRecord& device) {
    return proto::Reply{.daily = store::load_daily_table(database, get.date, device.person, now)};
  });
}

void ProfileSession::on(const proto::GetDailyReplay& get) {
  read(backend_.workers.advice,
       [&backend = backend_, get, address = channel_->address(), now = tasks_.loop().wall_time()](
           Database& database, const DeviceRecord& device) -> Answer {
         const auto entry = store::load_daily_replay(database, get.entry, device.person, now);
         if (!entry || (entry->game == 0 && entry->file.empty())) return no_replay();
         if (!entry->open)
           return core::refusals::not_allowed(proto::Reason::daily_not_finished,
                                              "Finish that day's board before you watch how others played it.");
         Answer found = entry->game == 0 ? proto::Reply{.replay = entry->file}
                                         : stored_replay(backend, {entry->game, entry->player}, address);
         if (auto* reply = std::get_if<proto::Reply>(&found)) reply->replay = as_in_the_table(reply->replay, *entry);
         return found;
       });
}

void ProfileSession::on(const proto::PostDaily& post) {
  if (!backend_.address_limiter.allow_daily_post(channel_->address(), tasks_.loop().now()))
    return answer(core::refusals::too_fast("entries from your address"));
  const game::TimePoint now = tasks_.loop().wall_time();
  const auto enter = [this, now](const std::variant<PostedDaily, proto::Error>& checked) {
    if (const auto* refusal = std::get_if<proto::Error>(&checked)) return answer(*refusal);
    write([posted = std::get<PostedDaily>(checked), name = name_, now](Database& database,
                                                                       const DeviceRecord& device) -> Answer {
      if (!store::post_daily_try(database, device.person, posted.date, posted.figures, posted.file))
        return core::refusals::not_allowed(proto::Reason::already_entered,
                                           "You have had your try at that day's board.");
      note_sign_in(database, {.person = {device.person}, .device = device.id}, name, now);
      return proto::Reply{};
    });
  };
  tasks_.work(
      backend_.workers.advice, channel_->requester(), [post, now] { return check_posted_daily(post.replay, now); },
      enter, enter);
}

void ProfileSession::on(const proto::NameDaily& name) {
  write([name](Database& database, const DeviceRecord& device) {
    store::name_daily_entry(database, device.person, name.date);
    return proto::Reply{};
  });
}

}  // namespace isosweep::server

#include "client/local/local_room.hpp"

#include "common/text/number.hpp"
#include "core/match/new_game.hpp"
#include "core/modes/contests.hpp"
#include "core/replication/replay_download.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace isosweep::local {
namespace {

constexpr PlayerId local_person = 1;
constexpr std::chrono::seconds local_team_absence{120};

}  // namespace

void LocalChannel::send(const proto::Error& error) { send(proto::encode(error)); }

LocalRoom::LocalRoom(LocalLoop& loop, std::shared_ptr<WriteBehind> files, core::LayoutMaker& layouts, std::string name,
                     const proto::Create& first)
    : name_(std::move(name)),
      tasks_(loop, [this] { close(std::nullopt); }),
      journal_(
          std::move(files), name_,
          {[this] { warn_of_saving(); },
           [this] { close(proto::Error{proto::ErrorCode::replaced, "You have opened this game somewhere else."}); }}),
      broadcaster_(tasks_, [](PlayerId /*never_too_slow*/) {}) {
  auto contest = open_contest(first);
  const auto is_person = [](PlayerId player) { return player == local_person; };
  match_.emplace(tasks_, core::MatchParts{journal_, layouts, memory_, loop, loop, max_local_tiles, local_team_absence},
                 broadcaster_,
                 core::RoomHooks{is_person, is_person, [this](const auto& /*in_the_index*/) { show_room(); }},
                 std::move(contest), journal_.index().last_id);
  play_.emplace(tasks_, *match_, broadcaster_);
  show_room();
  tasks_.guard([this] { match_->resume(); });
}

std::unique_ptr<core::Contest> LocalRoom::open_contest(const proto::Create& first) {
  core::GameRecord record = journal_.open([&](GameId id) {
    set_options(first.options);
    const bool possible = !core::settings_refusal(first.settings, max_local_tiles, tasks_.loop().wall_time());
    return core::make_game(possible ? first.settings : proto::Settings{}, id, local_person, "",
                           tasks_.loop().wall_time());
  });
  const auto reserve = [] { return std::make_unique<core::Reservation>(); };
  auto contest = core::make_contest(std::move(record), reserve(), reserve);
  if (const auto ranking = is_over(contest->status().phase) ? contest->ranking() : std::nullopt)
    contest->conclude(journal_.best_times(*ranking));
  return contest;
}

void LocalRoom::set_options(const proto::RoomOptions& options) {
  journal_.change_index([&](RoomIndex& index) {
    index.options = proto::changed(index.options, options);
    index.options.listed = false;
  });
}

void LocalRoom::show_room() {
  const RoomIndex& index = journal_.index();
  broadcaster_.show_room({.name = name_,
                          .host = local_person,
                          .options = index.options,
                          .owner = local_person,
                          .set_aside = index.set_aside});
}

void LocalRoom::warn_of_saving() {
  if (broadcaster_.subscribers().empty()) return;
  broadcaster_.announce(proto::Notice{proto::NoticeTopic::not_saved,
                                      "The storage is full or forbidden, so this game is not being saved."});
}

// Without a reason, the clients take it for a lost connection, and open the room afresh.
void LocalRoom::close(const std::optional<proto::Error>& why) {
  if (std::exchange(closed_, true) || !why) return;
  for (const auto& client : broadcaster_.subscribers()) client->channel->send(*why);
}

// A bot goes by its name, and so gets its score back.
PlayerId LocalRoom::id_for(const proto::Join& join) {
  if (!join.bot) return local_person;
  const std::vector<std::string>& bots = journal_.index().bots;
  const auto place = std::find(bots.begin(), bots.end(), join.name) - bots.begin();
  if (place == std::ssize(bots)) journal_.change_index([&](RoomIndex& index) { index.bots.push_back(join.name); });
  return local_person + 1 + static_cast<PlayerId>(place);
}

int LocalRoom::free_color(std::optional<int> preferred, PlayerId player) const {
  const int first = preferred.value_or(static_cast<int>(player - 1));
  for (int offset = 0; offset < proto::player_colors; ++offset) {
    const int color = (first + offset) % proto::player_colors;
    const auto has_it = [&](const auto& other) { return other->info.id != player && other->info.color == color; };
    if (std::none_of(broadcaster_.subscribers().begin(), broadcaster_.subscribers().end(), has_it)) return color;
  }
  return first % proto::player_colors;
}

std::shared_ptr<core::Participant> LocalRoom::join(const std::shared_ptr<LocalChannel>& channel,
                                                   const proto::Join& join, const core::Seqs& seqs) {
  const PlayerId player = id_for(join);
  auto client = std::make_shared<core::Participant>(
      core::Subscriber{.info = {player, join.name, join.spectator, join.bot, free_color(join.color, player)},
                       .channel = channel,
                       .encoding = join.compact ? proto::Encoding::compact : proto::Encoding::json,
                       .has_played = true});
  tasks_.guard([&] {
    journal_.set_color(player, *client->info.color);
    broadcaster_.add(client);
    match_->arrive(*client, seqs.of(player));
    broadcaster_.announce(proto::Joined{client->info});
    proto::Welcome welcome{
        .player = player,
        .token = journal_.index().identity + '-' + std::to_string(player),
        .server = {
            .version = std::string(proto::product_version()),
            .max_tiles = max_local_tiles,
            .features = proto::all_features(),
            .time = std::chrono::floor<std::chrono::seconds>(tasks_.loop().wall_time()).time_since_epoch().count()}};
    welcome.record_base = parse_integer<std::int64_t>(journal_.index().identity.substr(0, 13), 16).value_or(0);
    for (const auto& present : broadcaster_.subscribers()) welcome.players.push_back(present->info);
    match_->complete_welcome(welcome, std::nullopt);
    broadcaster_.welcome(*client, std::move(welcome));
    if (player != local_person) return;
    if (journal_.met_damage()) {
      broadcaster_.tell(*client, proto::Notice{proto::NoticeTopic::unreadable_save,
                                               "The saved game could not be read, so this is a new one."});
    }
    if (!journal_.is_saving()) warn_of_saving();
  });
  return client;
}

void LocalRoom::handle(const std::shared_ptr<core::Participant>& sender, const proto::Request& request) {
  tasks_.guard([&] {
    const core::Call call{sender, core::PendingRequest(sender, request.id), request.game, request.seq, tasks_.loop()};
    if (!play_->handle(call, request.body)) handle_own(call, request.body);
  });
}

void LocalRoom::handle_own(const core::Call& call, const proto::RequestBody& body) {
  proto::PlayerInfo& info = call.sender->info;
  if (const auto* configure = std::get_if<proto::Configure>(&body)) {
    set_options(configure->options);
    show_room();
  } else if (const auto* choice = std::get_if<proto::ChooseColor>(&body)) {
    info.color = free_color(choice->color, info.id);
    journal_.set_color(info.id, *info.color);
    broadcaster_.show_presence(info);
    broadcaster_.announce(proto::Joined{info});
  } else if (const auto* chat = std::get_if<proto::Chat>(&body)) {
    broadcaster_.announce(proto::ChatLine{info.id, info.name, chat->text});
  } else {
    return call.request.refuse({proto::ErrorCode::not_allowed, "That needs a room on a server."});
  }
  call.request.accept();
}

void LocalRoom::drained(core::Participant& client) {
  tasks_.guard([&] { core::continue_download(client); });
}

void LocalRoom::leave(const core::Participant& client, core::Seqs& seqs) {
  const auto& present = broadcaster_.subscribers();
  // A later connection of theirs may have taken their place.
  if (std::none_of(present.begin(), present.end(), [&](const auto& other) { return other.get() == &client; })) return;
  tasks_.guard([&] {
    seqs.raise(client.info.id, match_->highest_seq(client.info.id));
    broadcaster_.remove(client.info.id);
    match_->depart(client.info);
    broadcaster_.announce(proto::Left{client.info.id});
  });
}

}  // namespace isosweep::local

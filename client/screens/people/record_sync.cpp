#include "client/screens/people/record_sync.hpp"

#include <span>

#include "client/history/atlas.hpp"
#include "client/screens/files/file_error.hpp"
#include "client/screens/history/recorder.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "common/formats/replay_file.hpp"
#include "proto/text.hpp"

namespace isosweep::screens {
namespace {

using Answer = session::ProfileConnection::Answer;
using session::Destination;
using Results = std::vector<proto::PersonalResult>;

// A server takes 60 requests at once.
constexpr std::size_t most_replays_fetched = 50;

// `then` gets nothing if the work threw, and the player is then told why.
template <typename Result>
void with_history(Context& context, std::function<Result(storage::Storage&)> work,
                  std::function<void(std::optional<Result>)> then) {
  storage::FileJob<Result> started(context.platform.background, [storage = context.platform.history,
                                                                 work = std::move(work)] { return work(*storage); });
  context.profiles.keep_calling([&context, job = std::move(started), then = std::move(then)]() mutable {
    std::optional<Result> result;
    try {
      result = job.poll();
    } catch (const std::exception& error) {
      context.window.notify(context.tr("history.not_saved", {{"detail", file_error_text(context.texts, error)}}));
    }
    if (!job.pending()) then(std::move(result));
    return job.pending();
  });
}

history::GameRecord record_from(const proto::PersonalResult& result) {
  const Rules& rules = result.rules;
  return {.id = result.record,
          .ended = result.ended,
          .won = rules.traits().teams ? result.place == 1 : result.won,
          .size = rules.size,
          .mines = rules.mines,
          .standard = (result.preset || !rules.traits().ranked) && !result.practice,
          .elapsed_ms = result.elapsed_ms,
          .bbbv = result.bbbv,
          .team = result.team_size,
          .ranked = result.ranked && (result.team_size == 1 || rules.traits().lanterns),
          .mode = rules.mode,
          .logic = rules.logic,
          .daily_date = rules.daily_date,
          .place = result.place,
          .revealed = result.revealed,
          .late = history::is_late(rules.daily_date, result.practice, result.ended)};
}

class RecordSync : public std::enable_shared_from_this<RecordSync> {
 public:
  RecordSync(Context& context, Destination server) : context_(context), server_(std::move(server)) {}

  void start(bool has_joined) {
    state().syncing = true;
    // A join by a token alone leaves this device nobody. At any other time, a join might be making a person too.
    const bool enrol = has_joined && context_.preferences.get().person_on(context_.profiles.key_of(server_)) == nullptr;
    connection_ = &context_.profiles.connect(server_, {.enrol = enrol}, then(&RecordSync::greeted));
  }

 private:
  [[nodiscard]] Profiles::ServerState& state() const { return context_.profiles.state(server_); }

  // A failure ends it.
  Profiles::OnAnswer then(void (RecordSync::*next)(const proto::Reply&)) {
    return [self = shared_from_this(), next](const Answer& answer) {
      const auto* reply = std::get_if<proto::Reply>(&answer);
      reply != nullptr ? (*self.*next)(*reply) : self->stop();
    };
  }

  [[nodiscard]] std::vector<proto::RoomToken> saved_tokens() const {
    std::vector<proto::RoomToken> tokens;
    for (const settings::SavedToken& saved : context_.preferences.get().tokens) {
      const auto room = session::destination_of(saved.room);
      if (room && context_.profiles.key_of(*room) == context_.profiles.key_of(server_))
        tokens.push_back({room->address.room, saved.token});
    }
    return tokens;
  }

  void greeted(const proto::Reply& reply) {
    if (reply.person == proto::no_person) {
      state().rooms.emplace();
      return stop();
    }
    if (!knows_name(context_) && !proto::name_problem(reply.name))
      context_.preferences.change([&](settings::Preferences& preferences) { preferences.name = reply.name; });
    if (!std::exchange(state().tokens_claimed, true)) connection_->ask(proto::Claim{saved_tokens()}, {});
    connection_->ask(proto::ListMyRooms{}, then(&RecordSync::rooms_listed));
  }

  void rooms_listed(const proto::Reply& reply) {
    state().rooms = reply.rooms;
    connection_->ask(proto::ListResults{context_.profiles.saved(server_).last_result},
                     then(&RecordSync::results_listed));
  }

  void results_listed(const proto::Reply& reply) {
    const Results page = reply.results.value_or(Results());
    results_.insert(results_.end(), page.begin(), page.end());
    if (page.size() == proto::max_results_listed && results_.size() < history::max_games)
      return connection_->ask(proto::ListResults{page.back().number}, then(&RecordSync::results_listed));
    if (results_.empty()) return finish();
    history::Games games;
    for (const proto::PersonalResult& result : results_) {
      if (result.rules.mode != Mode::unknown) games.push_back(record_from(result));
    }
    with_history<Merged>(
        context_,
        [games, room = context_.room_for_replays()](storage::Storage& storage) {
          history::Games added = history::merge_games(storage, games, {}, room);
          return Merged{std::move(added), history::load_history(storage).games};
        },
        [self = shared_from_this()](const std::optional<Merged>& merged) {
          if (merged) self->entered(*merged);
          self->finish();
        });
  }

  struct Merged {
    history::Games added;
    history::Games all;
  };

  static const history::GameRecord* find_record(const history::Games& games, const proto::PersonalResult& result) {
    const auto found =
        std::find_if(games.begin(), games.end(), [&](const auto& game) { return game.id == result.record; });
    return found == games.end() ? nullptr : &*found;
  }

  void entered(const Merged& merged) {
    context_.profiles.change(server_, [this](settings::SavedPerson& saved) {
      saved.last_result = std::max(saved.last_result, results_.back().number);
    });
    if (!merged.added.empty()) ++context_.profiles.history_revision;
    Results news = results_;
    std::erase_if(news,
                  [&](const auto& result) { return !result.away || find_record(merged.added, result) == nullptr; });
    if (!news.empty()) {
      const char* key = news.size() > 1 ? "away.several" : record_from(news.front()).won ? "away.won" : "away.ended";
      context_.window.notify(
          context_.tr(key, {{"count", news.size()}, {"room", proto::fold_room_name(news.front().room).value_or("")}}));
    }
    fetch_islands(merged.added);
    Results lacking(results_.rbegin(), results_.rend());
    std::erase_if(lacking, [&](const auto& result) {
      const history::GameRecord* game = find_record(merged.all, result);
      return !result.replay || game == nullptr || game->clicks > 0;
    });
    lacking.resize(std::min(lacking.size(), most_replays_fetched));
    if (!lacking.empty()) fetch_replays(lacking);
  }

  void fetch_islands(const history::Games& added) {
    Results won(results_.rbegin(), results_.rend());
    std::erase_if(won, [&](const auto& result) {
      return !result.won || !result.rules.traits().sectors || find_record(added, result) == nullptr;
    });
    if (won.empty()) return;
    session::ProfileConnection& connection = context_.profiles.connect(server_, {}, {});
    for (const proto::PersonalResult& result : std::span(won).first(std::min(won.size(), most_replays_fetched))) {
      connection.ask(proto::GetResultIsland{result.number}, [&context = context_, result](const Answer& answer) {
        const auto* reply = std::get_if<proto::Reply>(&answer);
        if (reply == nullptr || !reply->island) return;
        const auto enter =
            [page = history::AtlasPage{result.record, result.ended, *reply->island}](storage::Storage& storage) {
              history::enter_island(storage, page);
              return true;
            };
        with_history<bool>(context, enter,
                           [&context](std::optional<bool> /*done*/) { ++context.profiles.history_revision; });
      });
    }
  }

  void fetch_replays(const Results& results) {
    session::ProfileConnection& connection = context_.profiles.connect(server_, {}, {});
    for (const proto::PersonalResult& result : results) {
      connection.ask(proto::GetResultReplay{result.number}, [&context = context_,
                                                             id = result.record](const Answer& answer) {
        const auto* reply = std::get_if<proto::Reply>(&answer);
        if (reply == nullptr) return;
        const auto attach = [id, file = reply->replay, room = context.room_for_replays()](storage::Storage& storage) {
          history::attach_replay(storage, id, team_clicks(formats::read_replay(file), nobody, 0), file, room);
          return true;
        };
        with_history<bool>(context, attach,
                           [&context](std::optional<bool> /*done*/) { ++context.profiles.history_revision; });
      });
    }
  }

  void stop() {
    state().syncing = false;
    if (const auto again = std::exchange(state().next_sync, nullptr)) again();
  }

  void finish() {
    stop();
    post_dailies(context_, server_);
  }

  Context& context_;
  Destination server_;
  session::ProfileConnection* connection_ = nullptr;  // while one of its answers is being handled
  Results results_;
};

// By date.
using DailyReplays = std::map<int, std::string>;

DailyReplays postable_dailies(storage::Storage& storage, std::chrono::sys_seconds now) {
  const history::Games games = history::load_history(storage).games;
  DailyReplays found;
  for (const int date : {date_of(now), date_of(now - std::chrono::days(1))}) {
    if (const history::GameRecord* game = history::first_try(games, date); game != nullptr && game->can_be_posted())
      found[date] = storage.read(history::replay_file_of(*game), formats::max_replay_bytes);
  }
  return found;
}

}  // namespace

void sync_record(Context& context, const Destination& server, bool has_joined) {
  if (context.profiles.key_of(server).empty()) return;
  const auto start = [&context, server, has_joined] {
    std::make_shared<RecordSync>(context, server)->start(has_joined);
  };
  Profiles::ServerState& state = context.profiles.state(server);
  if (!state.syncing) return start();
  if (has_joined || !state.next_sync) state.next_sync = start;
}

void post_dailies(Context& context, const Destination& server,
                  const std::function<void(const std::optional<session::Problem>&)>& on_end) {
  if (!context.profiles.saved(server).shares_daily) return;
  const auto report = [on_end](const Answer& answer) {
    const auto* problem = std::get_if<session::Problem>(&answer);
    if (on_end) on_end(problem != nullptr ? std::optional(*problem) : std::nullopt);
  };
  const auto post = [&context, server, report](const std::optional<DailyReplays>& replays) {
    if (!replays || replays->empty()) return;
    session::ProfileConnection& connection = context.profiles.connect(server, {}, {});
    for (const auto& daily : *replays) {
      connection.ask(proto::GetDailyTable{daily.first},
                     [&connection, report, file = daily.second](const Answer& answer) {
                       const auto* reply = std::get_if<proto::Reply>(&answer);
                       if (reply == nullptr || !reply->daily || reply->daily->tried) return report(answer);
                       connection.ask(proto::PostDaily{file}, report);
                     });
    }
  };
  with_history<DailyReplays>(
      context, [now = context.wall_time()](storage::Storage& storage) { return postable_dailies(storage, now); }, post);
}

}  // namespace isosweep::screens

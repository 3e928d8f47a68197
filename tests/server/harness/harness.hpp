#pragma once

#include <deque>
#include <list>
#include <map>
#include <set>

#include "client/world/replica.hpp"
#include "server/rooms/backend.hpp"

// The real rooms, store and workers, with a clock that tests move and connections without sockets.
namespace isosweep::testing {

// Several statements, or ones that only SQLite takes.
void run_script(store::Database& database, const std::string& script);

class ManualLoop final : public core::Loop {
 public:
  void post(std::function<void()> task) override;
  void post_at(core::Instant when, std::function<void()> task) override;
  void wait_for_memory() override { std::this_thread::yield(); }
  [[nodiscard]] core::Instant now() const override { return now_; }
  [[nodiscard]] game::TimePoint wall_time() const override;

  // Runs what has been posted or is due; false if there was nothing.
  bool run_due();
  // Moves the clock to the next timer, or to `limit` if that is sooner.
  void skip_towards(core::Instant limit);

  // As if the running task had taken this long.
  void spend(core::Instant::duration time) { now_ += time; }

  // How far the system clock is from where it should be.
  std::chrono::milliseconds wall_offset{};

 private:
  std::mutex mutex_;
  std::vector<std::function<void()>> posted_;
  std::multimap<core::Instant, std::function<void()>> timers_;
  core::Instant now_{std::chrono::hours(1000)};
};

// Throws std::logic_error on a message that does not decode, or an answer that no request is waiting for.
class TestClient final : public server::Peer {
 public:
  void write(std::string text);
  void request(const proto::Request& request);
  // With a fresh id, which it returns.
  proto::RequestId ask(proto::RequestBody body, std::optional<GameId> game = std::nullopt,
                       std::optional<proto::Seq> seq = std::nullopt);
  void hang_up();
  // Passes on what is waiting in both directions; false if there was nothing.
  bool exchange();

  template <typename Body>
  [[nodiscard]] std::vector<Body> events() const {
    std::vector<Body> found;
    for (const proto::Update& update : updates) {
      for (const proto::Event& event : update.events) {
        if (const auto* body = std::get_if<Body>(&event)) found.push_back(*body);
      }
    }
    return found;
  }
  [[nodiscard]] std::vector<std::string> rows() const { return replica.area(replica.game().size().rect()).rows(); }

  void send(std::string message) override { incoming_.push_back(std::move(message)); }
  void await_drain() override { awaits_drain_ = true; }
  void close(server::CloseCode code) override { closed_with = code; }
  void hold(bool held) override { held_ = held; }
  [[nodiscard]] std::size_t backlog() const override { return stalled ? server::max_backlog_bytes + 1 : 0; }

  std::shared_ptr<server::ClientChannel> channel;
  bool stalled = false;

  world::Replica replica;
  std::optional<proto::Welcome> welcome;
  std::vector<proto::Update> updates;
  std::vector<proto::Error> errors;
  std::string download;
  std::vector<std::string> transcript;
  std::multiset<proto::RequestId> unanswered;
  std::optional<server::CloseCode> closed_with;

 private:
  void read(const std::string& text);
  void note_answer(proto::RequestId id);

  std::deque<std::string> outgoing_;
  std::deque<std::string> incoming_;
  proto::RequestId last_id_ = 0;
  bool held_ = false;
  bool awaits_drain_ = false;
};

class Harness {
 public:
  explicit Harness(const server::Config& config, std::optional<game::TimePoint> wall_time = std::nullopt);
  Harness(const Harness&) = delete;
  Harness& operator=(const Harness&) = delete;
  ~Harness();

  TestClient& connect(const std::string& room, const std::string& address = "192.0.2.1");
  // Connects, and writes a join and a request to see the whole board.
  TestClient& begin_join(const std::string& room, proto::Join join, const std::string& address = "192.0.2.1");
  // The same, and settles.
  TestClient& join(const std::string& room, proto::Join join, const std::string& address = "192.0.2.1");
  void drop_clients();

  // One turn of the loop and of each connection, without waiting for other threads.
  bool turn();
  // Until nothing is left to do at this instant, on any thread.
  void settle();
  void advance(core::Instant::duration time);

  // The room's game, or a team's in its race, as the store has it: the truth that replicas are compared with.
  game::Game stored_game(const std::string& room, int team = 0);

  ManualLoop loop;
  server::Backend backend;
  std::list<TestClient> clients;
  std::unique_ptr<server::Shard> shard;
};

// A sentence about the first way in which the client's copy of this view is wrong, or nothing.
std::optional<std::string> disagreement(const TestClient& client, game::PublicView truth, TileRect view);

}  // namespace isosweep::testing

#pragma once

#include "server/postgres/posix/lease_records.hpp"
#include "server/postgres/posix/mailbox.hpp"
#include "server/postgres/posix/postgres_store.hpp"

namespace isosweep::postgres {

// A thread of its own renews this server's lease, ends the terms of others that have lapsed, and carries the mail.
class PostgresCluster final : public server::Cluster {
 public:
  // Begins a term. Throws StoreError.
  PostgresCluster(PostgresStore& store, server::Census& census);
  PostgresCluster(const PostgresCluster&) = delete;
  PostgresCluster& operator=(const PostgresCluster&) = delete;
  ~PostgresCluster() override { resign(); }

  void serve(server::Endpoint address, Hooks hooks) override;
  void resign() final;
  [[nodiscard]] std::optional<std::string> own_host() const override { return own_host_; }

  [[nodiscard]] bool hold(store::Database& database, const std::string& room) override;
  [[nodiscard]] std::set<std::string> held_rooms(store::Database& database) const override {
    return list_held_rooms(database);
  }
  [[nodiscard]] std::optional<server::PeerServer> locate(const std::string& room, bool claim) override;
  [[nodiscard]] bool can_forward_to(std::int64_t term) const override;
  [[nodiscard]] bool is_own_key(std::string_view key) const override;

  void ask(std::int64_t term, Letter letter, Answer answer) override {
    mailbox_.ask(term, std::move(letter), std::move(answer));
  }
  void tell_others(Letter letter, std::function<void()> done) override;
  [[nodiscard]] Figures figures() const override;

 private:
  using Clock = std::chrono::steady_clock;

  void run(const std::stop_token& stop);
  void take_turn(PostgresDatabase& database);
  void start_term(store::Database& database);
  void renew(store::Database& database);
  void note_servers(store::Database& database);
  void drop_rooms();
  void note_reachable(const std::optional<std::string>& failure);
  [[nodiscard]] server::PeerServer as_peer() const;

  PostgresStore& store_;
  server::Census& census_;
  const std::string key_;
  ConnectionPool connections_;
  std::optional<std::string> own_host_;
  Mailbox mailbox_;
  std::atomic<std::uint64_t> rooms_held_ = 0;
  std::atomic<std::uint64_t> handovers_ = 0;

  mutable std::mutex mutex_;
  server::Endpoint address_;
  std::vector<std::int64_t> terms_;  // that last, this server's among them; none between its terms
  std::int64_t newest_term_ = 0;     // that had begun by then

  // For whoever holds `turn_`.
  std::mutex turn_;
  std::optional<Hooks> hooks_;
  std::int64_t last_term_ = 0;
  bool has_rooms_ = false;
  bool reachable_ = true;
  Clock::time_point renewed_at_;
  Clock::time_point measured_at_;

  std::jthread thread_;
};

}  // namespace isosweep::postgres

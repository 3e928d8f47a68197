#include "server/postgres/posix/mailbox.hpp"

#include <nlohmann/json.hpp>

namespace isosweep::postgres {
namespace {

constexpr std::chrono::seconds time_to_answer{30};

}  // namespace

void Mailbox::ask(std::int64_t recipient, Letter letter, server::Cluster::Answer answer) {
  std::unique_lock lock(mutex_);
  if (closed_) {
    lock.unlock();
    return answer(std::nullopt);
  }
  outgoing_.push_back({recipient, ++last_number_, false, std::move(letter)});
  awaited_[last_number_] = {recipient, std::chrono::steady_clock::now() + time_to_answer, std::move(answer)};
}

void Mailbox::ask_others(Letter letter, std::function<void()> done) {
  const std::shared_ptr<void> pending(nullptr, [done = std::move(done)](void* /*nothing*/) { done(); });
  const std::scoped_lock lock(mutex_);
  if (!closed_) circulars_.push_back({std::move(letter), pending});
}

void Mailbox::address_circulars(store::Database& database, std::int64_t term) {
  std::unique_lock lock(mutex_);
  if (circulars_.empty()) return;
  lock.unlock();
  const auto others = database.values<std::int64_t>("SELECT id FROM servers WHERE id <> ?", term);
  lock.lock();
  const std::vector<Circular> circulars = std::exchange(circulars_, {});
  lock.unlock();
  for (const Circular& circular : circulars) {
    for (const std::int64_t other : others)
      ask(other, circular.letter, [pending = circular.pending](const auto& /*answer*/) {});
  }
}

void Mailbox::exchange(store::Database& database, std::int64_t term, const Receiver& receive) {
  address_circulars(database, term);
  for (;;) {
    std::unique_lock lock(mutex_);
    if (outgoing_.empty()) break;
    const Outgoing next = outgoing_.front();
    lock.unlock();
    const nlohmann::json text{term, next.number, next.is_answer, next.letter};
    database.run("INSERT INTO mail (recipient, letter) SELECT id, ? FROM servers WHERE id = ? FOR KEY SHARE",
                 text.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), next.recipient);
    lock.lock();
    outgoing_.erase(outgoing_.begin());
  }
  for (const std::string& text :
       database.values<std::string>("WITH taken AS (DELETE FROM mail WHERE recipient = ? RETURNING id, letter) SELECT "
                                    "letter FROM taken ORDER BY id",
                                    term)) {
    const auto parts = nlohmann::json::parse(text);
    const auto number = parts.at(1).get<std::uint64_t>();
    const auto letter = parts.at(3).get<Letter>();
    if (parts.at(2).get<bool>()) {
      take_answer(number, letter);
      continue;
    }
    receive(letter, [this, sender = parts.at(0).get<std::int64_t>(), number](Letter answer) {
      const std::scoped_lock lock(mutex_);
      outgoing_.push_back({sender, number, true, std::move(answer)});
    });
  }
}

void Mailbox::take_answer(std::uint64_t number, const Letter& letter) {
  std::unique_lock lock(mutex_);
  const auto found = awaited_.extract(number);
  lock.unlock();
  if (found) found.mapped().answer(letter);
}

void Mailbox::expire(const std::function<bool(std::int64_t)>& lasts) {
  std::vector<server::Cluster::Answer> given_up;
  {
    const std::scoped_lock lock(mutex_);
    std::erase_if(awaited_, [&, now = std::chrono::steady_clock::now()](const auto& entry) {
      const bool over = now > entry.second.until || !lasts(entry.second.recipient);
      if (over) given_up.push_back(entry.second.answer);
      return over;
    });
  }
  for (const auto& answer : given_up) answer(std::nullopt);
}

void Mailbox::close() {
  std::vector<Circular> unsent;
  {
    const std::scoped_lock lock(mutex_);
    unsent.swap(circulars_);
    closed_ = true;
  }
  expire([](std::int64_t /*term*/) { return false; });
}

}  // namespace isosweep::postgres

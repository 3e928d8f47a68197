#pragma once

#include <mutex>

#include "server/postgres/posix/postgres_database.hpp"

namespace isosweep::postgres {

// Connections of one kind, made as threads need them. Safe to use from any thread.
class ConnectionPool {
 public:
  ConnectionPool(std::string connection, PostgresDatabase::Access access, std::chrono::milliseconds patience)
      : connection_(std::move(connection)), access_(access), patience_(patience) {}

  // Throws StoreError if there is no connection to be had, and whatever `work` throws.
  void use(const std::function<void(PostgresDatabase&)>& work) {
    std::unique_ptr<PostgresDatabase> database = take();
    const auto give_back = [&] {
      const std::scoped_lock lock(mutex_);
      idle_.push_back(std::move(database));
    };
    try {
      work(*database);
    } catch (const core::StoreError&) {
      give_back();
      throw;
    }
    give_back();
  }

 private:
  std::unique_ptr<PostgresDatabase> take() {
    {
      const std::scoped_lock lock(mutex_);
      while (!idle_.empty()) {
        std::unique_ptr<PostgresDatabase> database = std::move(idle_.back());
        idle_.pop_back();
        if (database->pipeline().is_open()) return database;
      }
    }
    return std::make_unique<PostgresDatabase>(connection_, access_, patience_);
  }

  const std::string connection_;
  const PostgresDatabase::Access access_;
  const std::chrono::milliseconds patience_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<PostgresDatabase>> idle_;
};

}  // namespace isosweep::postgres

#pragma once

#include <memory>
#include <string>

namespace isosweep::core {

// A part of a MemoryQuota, which is given back when this ends. By itself it is a part of no limit.
class Reservation {
 public:
  virtual ~Reservation() = default;

  [[nodiscard]] virtual std::size_t amount() const { return 0; }
  // For what is in use already, so it cannot be refused.
  virtual void resize(std::size_t /*amount*/) {}
  // False once the quota is short and this address holds more than its share.
  [[nodiscard]] virtual bool may_grow() const { return true; }
};

// The memory that boards and replays may take. By itself it has no limit. It is used from jobs too.
class MemoryQuota {
 public:
  virtual ~MemoryQuota() = default;

  // Null if the address cannot have so much. `returning` will be given back once this one is in use; to take no more
  // than that is always allowed.
  virtual std::unique_ptr<Reservation> take(const std::string& /*address*/, std::size_t /*amount*/,
                                            const Reservation* /*returning*/) {
    return std::make_unique<Reservation>();
  }
};

}  // namespace isosweep::core

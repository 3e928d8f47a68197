#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "common/ecs/entity.hpp"

namespace isosweep::ecs {

class AnyStorage {
 public:
  virtual ~AnyStorage() = default;

  virtual void remove(Entity entity) = 0;
};

// A sparse set: components lie side by side, and look-up, insertion and removal take constant time. Insertion and
// removal move other components, so references last only until the next of either.
template <typename Component>
class Storage final : public AnyStorage {
 public:
  Component& set(Entity entity, Component component) {
    if (Component* existing = find(entity)) return *existing = std::move(component);
    if (entity.index >= slots_.size()) slots_.resize(entity.index + std::size_t{1}, no_slot);
    // Room is made first, so that running out of memory leaves the set as it was.
    if (entities_.size() == entities_.capacity()) entities_.reserve(2 * entities_.size() + 1);
    Component& added = components_.emplace_back(std::move(component));
    slots_[entity.index] = static_cast<std::uint32_t>(entities_.size());
    entities_.push_back(entity);
    return added;
  }

  void remove(Entity entity) override {
    if (!contains(entity)) return;
    const std::uint32_t slot = std::exchange(slots_[entity.index], no_slot);
    if (slot + std::size_t{1} != entities_.size()) {
      entities_[slot] = entities_.back();
      components_[slot] = std::move(components_.back());
      slots_[entities_[slot].index] = slot;
    }
    entities_.pop_back();
    components_.pop_back();
  }

  [[nodiscard]] bool contains(Entity entity) const {
    return entity.index < slots_.size() && slots_[entity.index] != no_slot && entities_[slots_[entity.index]] == entity;
  }
  [[nodiscard]] Component* find(Entity entity) {
    return contains(entity) ? &components_[slots_[entity.index]] : nullptr;
  }
  [[nodiscard]] std::span<const Entity> entities() const { return entities_; }
  [[nodiscard]] std::span<Component> components() { return components_; }

 private:
  static constexpr std::uint32_t no_slot = std::numeric_limits<std::uint32_t>::max();

  std::vector<std::uint32_t> slots_;
  std::vector<Entity> entities_;
  std::vector<Component> components_;
};

}  // namespace isosweep::ecs

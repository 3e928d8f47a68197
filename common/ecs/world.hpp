#pragma once

#include <cassert>
#include <memory>
#include <tuple>
#include <utility>
#include <vector>

#include "common/ecs/storage.hpp"
#include "common/ecs/type_index.hpp"

namespace isosweep::ecs {

// Entities with at most one component of each type, and at most one resource of each type.
class World {
 public:
  World() = default;
  World(World&&) = default;
  World& operator=(World&&) = default;

  template <typename... Components>
  Entity create(Components... components) {
    if (free_.empty()) {
      free_.push_back(static_cast<std::uint32_t>(versions_.size()));
      versions_.push_back(0);
    }
    const Entity entity{free_.back(), ++versions_[free_.back()]};
    free_.pop_back();
    (set(entity, std::move(components)), ...);
    return entity;
  }

  void destroy(Entity entity) {
    if (!alive(entity)) return;
    for (const auto& storage : storages_) {
      if (storage) storage->remove(entity);
    }
    ++versions_[entity.index];
    free_.push_back(entity.index);
  }

  [[nodiscard]] bool alive(Entity entity) const {
    return entity.index < versions_.size() && versions_[entity.index] == entity.version;
  }

  // Adds the component, or replaces the one that is there.
  template <typename Component>
  Component& set(Entity entity, Component component) {
    assert(alive(entity) && "only a living entity can take a component");
    const std::size_t index = TypeIndex<AnyStorage>::of<Component>();
    if (index >= storages_.size()) storages_.resize(index + 1);
    if (!storages_[index]) storages_[index] = std::make_unique<Storage<Component>>();
    return storage<Component>()->set(entity, std::move(component));
  }

  template <typename Component>
  void remove(Entity entity) {
    if (auto* components = storage<Component>()) components->remove(entity);
  }

  template <typename Component>
  [[nodiscard]] Component* find(Entity entity) {
    auto* components = storage<Component>();
    return components ? components->find(entity) : nullptr;
  }
  template <typename Component>
  [[nodiscard]] const Component* find(Entity entity) const {
    auto* components = storage<Component>();
    return components ? components->find(entity) : nullptr;
  }

  template <typename Component>
  [[nodiscard]] Component& get(Entity entity) {
    assert(find<Component>(entity) && "the entity lacks this component");
    return *find<Component>(entity);
  }
  template <typename Component>
  [[nodiscard]] const Component& get(Entity entity) const {
    assert(find<Component>(entity) && "the entity lacks this component");
    return *find<Component>(entity);
  }

  template <typename Component>
  [[nodiscard]] std::size_t count() const {
    const auto* components = storage<Component>();
    return components ? components->entities().size() : 0;
  }

  // Calls visit(entity, first, rest...) for each entity that has all the components, in no promised order. Name the
  // rarest first. The visitor may destroy the entity it is given; entities that it creates are not visited.
  template <typename First, typename... Rest, typename Visit>
  void each(Visit&& visit) {
    each_in<First, Rest...>(*this, visit);
  }
  template <typename First, typename... Rest, typename Visit>
  void each(Visit&& visit) const {
    each_in<First, Rest...>(*this, visit);
  }

  template <typename Component, typename Predicate>
  void remove_if(Predicate matches) {
    each<Component>([&](Entity entity, const Component& component) {
      if (matches(component)) remove<Component>(entity);
    });
  }
  template <typename Component>
  void remove_all() {
    remove_if<Component>([](const Component&) { return true; });
  }

  template <typename Component, typename Predicate>
  void destroy_if(Predicate matches) {
    each<Component>([&](Entity entity, const Component& component) {
      if (matches(component)) destroy(entity);
    });
  }
  template <typename Component>
  void destroy_all() {
    destroy_if<Component>([](const Component&) { return true; });
  }

  // A reference to a resource lasts until that resource is set again.
  template <typename Resource>
  Resource& set_resource(Resource value) {
    const std::size_t index = TypeIndex<World>::of<Resource>();
    if (index >= resources_.size()) resources_.resize(index + 1);
    resources_[index] = std::make_shared<Resource>(std::move(value));
    return resource<Resource>();
  }
  template <typename Resource>
  [[nodiscard]] Resource& resource() {
    return *resource_pointer<Resource>();
  }
  template <typename Resource>
  [[nodiscard]] const Resource& resource() const {
    return *resource_pointer<Resource>();
  }

 private:
  template <typename Component>
  [[nodiscard]] Storage<Component>* storage() const {
    const std::size_t index = TypeIndex<AnyStorage>::of<Component>();
    return index < storages_.size() ? static_cast<Storage<Component>*>(storages_[index].get()) : nullptr;
  }

  template <typename Resource>
  [[nodiscard]] Resource* resource_pointer() const {
    const std::size_t index = TypeIndex<World>::of<Resource>();
    assert(index < resources_.size() && resources_[index] && "the resource was never set");
    return static_cast<Resource*>(resources_[index].get());
  }

  // Backwards, because removing the visited entity moves only the last one, which has been visited.
  template <typename First, typename... Rest, typename Self, typename Visit>
  static void each_in(Self& self, Visit& visit) {
    for (std::size_t slot = self.template count<First>(); slot-- > 0;) {
      const Entity entity = self.template storage<First>()->entities()[slot];
      if ((self.template find<Rest>(entity) && ...)) {
        visit(entity, self.template get<First>(entity), self.template get<Rest>(entity)...);
      }
    }
  }

  std::vector<std::uint32_t> versions_;
  std::vector<std::uint32_t> free_;
  std::vector<std::unique_ptr<AnyStorage>> storages_;
  std::vector<std::shared_ptr<void>> resources_;
};

}  // namespace isosweep::ecs

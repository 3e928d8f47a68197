#pragma once

#include "client/ui/element.hpp"

namespace isosweep::ui {

// Takes keys and text to the elements, as Document::handle describes. Each handler returns whether the tree consumed
// it.
class KeyRouter {
 public:
  explicit KeyRouter(Document& document) : document_(document) {}

  bool handle_key(const Input& input);
  bool handle_text(const Input& input);
  bool handle_field_value(const Input& input);
  void release() { drop_next_text_ = false; }

 private:
  bool handle_unclaimed_key(const Input& input);

  Document& document_;
  bool drop_next_text_ = false;
};

}  // namespace isosweep::ui

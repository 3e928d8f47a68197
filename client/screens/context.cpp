#include "client/screens/context.hpp"

#include "client/assets/assets.hpp"
#include "client/history/history_store.hpp"
#include "client/screens/menu/title_screen.hpp"

namespace isosweep::screens {
namespace {

void prefer_mac_strings(settings::StringTable& strings) {
  for (auto& [key, text] : strings) {
    if (const auto variant = strings.find(key + ".mac"); variant != strings.end()) text = variant->second;
  }
}

}  // namespace

Context::Context(Platform given)
    : platform(std::move(given)), preferences(platform.settings), window(platform), navigator(make_title_screen) {
  load_theme(*this);
  load_language(*this);
}

std::size_t Context::room_for_replays() const {
  return platform.origin ? history::max_replays_bytes_in_browser : history::max_replays_bytes;
}

ui::Namer control_names(const Context& context) {
  return [&context](std::string_view name) {
    const std::string key = std::string("label.").append(name);
    return context.texts.has(key) ? context.tr(key) : "";
  };
}

settings::StringTable languages() { return settings::parse_strings({assets::language_list()}); }

std::string wanted_language(const settings::Preferences& preferences, const std::vector<std::string>& locales) {
  const settings::StringTable known = languages();
  return known.contains(preferences.language.code) ? preferences.language.code : settings::language_for(locales, known);
}

bool load_language(Context& context) {
  const std::string language = wanted_language(context.preferences.get(), context.platform.locales);
  const auto translation = language == "en" ? "" : context.platform.translation(language);
  if (!translation) return false;
  const auto table = [&](const std::vector<std::string_view>& sources) {
    settings::StringTable strings = settings::parse_strings(sources);
    if (context.platform.mac) prefer_mac_strings(strings);
    return strings;
  };
  context.texts = settings::Translations(table(assets::english_strings()), translation->empty() ? "en" : language,
                                         table({*translation}));
  if (context.texts.language() != language) context.window.notify(context.tr("language.not_loaded"));
  return true;
}

void load_theme(Context& context) {
  using settings::Theme;
  const settings::Preferences& preferences = context.preferences.get();
  const ui::Wishes& wishes = context.platform.wishes;
  const Theme wished = wishes.contrast ? Theme::contrast : wishes.light ? Theme::light : Theme::dark;
  const Theme chosen = preferences.theme == Theme::automatic ? wished : preferences.theme;
  ui::Document& document = context.window.document();
  document.set_sheet(ui::StyleSheet(assets::style_sheets(name_of(chosen))));
  for (const Theme theme : {Theme::dark, Theme::light, Theme::contrast}) {
    document.root().set_class(name_of(theme), theme == chosen);
  }
}

}  // namespace isosweep::screens

#include "client/screens/context.hpp"

#include "client/assets/assets.hpp"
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
  load_appearance(*this);
}

void load_appearance(Context& context) {
  using settings::Language;
  using settings::Theme;
  const settings::Preferences& preferences = context.preferences.get();
  const Language language = preferences.language != Language::automatic
                                ? preferences.language
                                : settings::language_for(context.platform.locales);
  settings::StringTable strings = settings::parse_strings(assets::string_files(name_of(language)));
  if (context.platform.mac) prefer_mac_strings(strings);
  context.texts = settings::Translations(std::move(strings), language);
  ui::Document& document = context.window.document();
  document.set_sheet(ui::StyleSheet(assets::style_sheets(name_of(preferences.theme))));
  for (const Theme theme : {Theme::dark, Theme::light, Theme::contrast}) {
    document.root().set_class(name_of(theme), theme == preferences.theme);
  }
}

}  // namespace isosweep::screens

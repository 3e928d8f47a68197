#include "client/desktop/system/font_lookup.hpp"

#include <dwrite.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "client/desktop/system/windows/program_folder.hpp"

namespace isosweep::desktop {
namespace {

using Microsoft::WRL::ComPtr;

std::filesystem::path bundled_font(int weight) {
  const std::array names{"Regular", "Medium", "SemiBold", "Bold", "ExtraBold"};
  const auto step = static_cast<std::size_t>(std::clamp((weight - 350) / 100, 0, 4));
  return program_folder() / "fonts" / ("Inter-" + std::string(names.at(step)) + ".otf");
}

ComPtr<IDWriteFontFace> open_face(IDWriteFactory& factory, const std::filesystem::path& path) {
  ComPtr<IDWriteFontFile> file;
  ComPtr<IDWriteFontFace> face;
  if (SUCCEEDED(factory.CreateFontFileReference(path.c_str(), nullptr, &file))) {
    factory.CreateFontFace(DWRITE_FONT_FACE_TYPE_CFF, 1, file.GetAddressOf(), 0, DWRITE_FONT_SIMULATIONS_NONE, &face);
  }
  return face;
}

bool has_character(IDWriteFontFace& face, char32_t character) {
  const UINT32 code = character;
  UINT16 glyph = 0;
  return SUCCEEDED(face.GetGlyphIndices(&code, 1, &glyph)) && glyph != 0;
}

std::optional<FontFile> file_of(IDWriteFont& font) {
  ComPtr<IDWriteFontFace> face;
  ComPtr<IDWriteFontFile> file;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteLocalFontFileLoader> on_disk;
  UINT32 count = 1;
  const void* key = nullptr;
  UINT32 key_size = 0;
  std::array<wchar_t, 1024> path{};
  if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&count, &file)) ||
      FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) ||
      FAILED(loader.As(&on_disk)) ||
      FAILED(on_disk->GetFilePathFromKey(key, key_size, path.data(), static_cast<UINT32>(path.size())))) {
    return std::nullopt;
  }
  return FontFile{path.data(), static_cast<int>(face->GetIndex())};
}

// All of them, with those that go well with Inter first.
std::vector<ComPtr<IDWriteFontFamily>> installed_families(IDWriteFactory& factory) {
  std::vector<ComPtr<IDWriteFontFamily>> families;
  ComPtr<IDWriteFontCollection> installed;
  if (FAILED(factory.GetSystemFontCollection(&installed, FALSE))) return families;
  const auto add = [&](UINT32 index) {
    if (ComPtr<IDWriteFontFamily> family; SUCCEEDED(installed->GetFontFamily(index, &family)))
      families.push_back(family);
  };
  for (const wchar_t* name :
       {L"Segoe UI", L"Microsoft YaHei UI", L"Malgun Gothic", L"Yu Gothic UI", L"Segoe UI Emoji", L"Segoe UI Symbol",
        L"Nirmala UI", L"Droid Sans Fallback", L"Noto Sans CJK KR", L"NanumBarunGothic"}) {
    UINT32 index = 0;
    if (BOOL exists = FALSE; SUCCEEDED(installed->FindFamilyName(name, &index, &exists)) && exists) add(index);
  }
  for (UINT32 index = 0; index < installed->GetFontFamilyCount(); ++index) add(index);
  return families;
}

}  // namespace

struct FontLookup::Candidates {
  ComPtr<IDWriteFactory> factory;
  std::map<int, ComPtr<IDWriteFontFace>> bundled;  // by weight; null where the file is missing
  std::vector<ComPtr<IDWriteFontFamily>> families;
};

FontLookup::FontLookup() : candidates_(std::make_unique<Candidates>()) {
  DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                      reinterpret_cast<IUnknown**>(candidates_->factory.GetAddressOf()));
}

FontLookup::~FontLookup() = default;

std::optional<FontFile> FontLookup::find(char32_t character, int weight) {
  auto& [factory, bundled, families] = *candidates_;
  if (!factory) return FontFile{bundled_font(weight)};
  if (!bundled.contains(weight)) bundled[weight] = open_face(*factory.Get(), bundled_font(weight));
  if (bundled[weight] && has_character(*bundled[weight].Get(), character)) return FontFile{bundled_font(weight)};

  if (families.empty()) families = installed_families(*factory.Get());
  for (const auto& family : families) {
    ComPtr<IDWriteFont> font;
    BOOL has_it = FALSE;
    if (FAILED(family->GetFirstMatchingFont(static_cast<DWRITE_FONT_WEIGHT>(weight), DWRITE_FONT_STRETCH_NORMAL,
                                            DWRITE_FONT_STYLE_NORMAL, &font)) ||
        FAILED(font->HasCharacter(character, &has_it)) || !has_it) {
      continue;
    }
    if (auto file = file_of(*font.Get())) return file;
  }
  return std::nullopt;
}

}  // namespace isosweep::desktop

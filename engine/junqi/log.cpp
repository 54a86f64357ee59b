#include "engine/junqi/log.hpp"

#include <algorithm>

namespace lianqi::junqi {
namespace {

constexpr std::size_t pageLength = 64;

} // namespace

void Log::add(Entry entry) {
    open_.entries.reserve(pageLength);
    open_.entries.push_back(std::move(entry));
    if (open_.entries.size() == pageLength) {
        open_ = {.previous = std::make_shared<const Page>(std::move(open_))};
    }
}

std::vector<Entry> Log::entries() const {
    std::vector<const Page*> pages;
    for (const Page* page = &open_; page != nullptr; page = page->previous.get()) {
        pages.push_back(page);
    }
    std::ranges::reverse(pages);
    std::vector<Entry> all;
    all.reserve(pages.size() * pageLength);
    for (const Page* page : pages) {
        all.insert(all.end(), page->entries.begin(), page->entries.end());
    }
    return all;
}

} // namespace lianqi::junqi

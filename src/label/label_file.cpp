#include "label/label_file.hpp"

#include "chartlore/error.hpp"
#include "corpus/formats.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace chartlore::label {
namespace {

/// Keeps other servers from changing a file for as long as it lives. It locks the file's folder, since the
/// file itself is replaced.
class FolderLock {
  public:
    explicit FolderLock(const std::filesystem::path& file)
        : descriptor_{::open(std::filesystem::absolute(file).parent_path().c_str(), O_RDONLY)} {
        ::flock(descriptor_, LOCK_EX);
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { ::close(descriptor_); }

  private:
    int descriptor_;
};

} // namespace

LabelFile::LabelFile(std::filesystem::path path, std::string source)
    : path_{std::move(path)}, source_{std::move(source)} {
    if (!is_json_lines(path_))
        throw InputError{{path_.string()}, "answers are saved as JSON Lines", "end the name in .jsonl"};
    const FolderLock lock{path_};
    // So that a folder that cannot be written to is found before any work is done.
    if (on_disk().empty()) replace_file(path_, "");
    read();
}

void LabelFile::add(Json pair) {
    change([&] { return text_ + (text_.empty() || text_.ends_with('\n') ? "" : "\n") + pair.dump() + '\n'; });
    pairs_.push_back(std::move(pair));
}

void LabelFile::remove(const std::string& asked) {
    const auto is_meant = [&](const Json& pair) {
        return member(pair, "asked") == asked && member(pair, "source") == source_;
    };
    change([&] {
        std::string kept;
        for (std::size_t p = 0; const std::string_view line : split(text_, '\n')) {
            if (!trimmed(line).empty() && !is_meant(pairs_[p++])) kept.append(line).append("\n");
        }
        return kept;
    });
    std::erase_if(pairs_, is_meant);
}

void LabelFile::read() {
    text_ = on_disk();
    pairs_.clear();
    for (auto& [pair, line] : read_json_lines(path_)) {
        const Place place{path_.string(), line};
        if (!pair.contains("positive") && !pair.contains("charts"))
            throw InputError{place, "this is no pair", "name a new file for the answers"};
        at_place(place, [&] { check_labels_format(pair); });
        pairs_.push_back(std::move(pair));
    }
}

std::string LabelFile::on_disk() const { return std::filesystem::exists(path_) ? read_file(path_) : ""; }

std::vector<Json> LabelFile::without_other_sources() const {
    std::vector<Json> pairs = pairs_;
    std::erase_if(
        pairs, [&](const Json& pair) { return pair.contains("asked") && member(pair, "source") != source_; });
    return pairs;
}

void LabelFile::change(const std::function<std::string()>& new_text) {
    const FolderLock lock{path_};
    if (on_disk() != text_) {
        LabelFile now = *this;
        now.read();
        if (now.without_other_sources() != without_other_sources())
            throw InputError{
                {path_.string()}, "something else has changed this file", "start `chartlore label` again"};
        *this = std::move(now);
    }
    std::string text = new_text();
    replace_file(path_, text);
    text_ = std::move(text);
}

} // namespace chartlore::label

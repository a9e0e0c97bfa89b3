<p:extLst xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main">
  <p:ext uri="{521415D9-36F7-43E2-AB2F-B90AF26B5E84}">
    <p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">
      {% for name, slide_ids in sections %}
      <p14:section name="{{ name }}" id="{{ guid(loop.index) }}">
        <p14:sldIdLst>
          {% for slide_id in slide_ids %}<p14:sldId id="{{ slide_id }}"/>{% endfor %}
        </p14:sldIdLst>
      </p14:section>
      {% endfor %}
    </p14:sectionLst>
  </p:ext>
</p:extLst>
